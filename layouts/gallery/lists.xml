<?xml version="1.0" encoding="UTF-8"?>
<Component>
  <Panel Flow="Column" Padding="16" Gap="12">
    <Label Text="菜单与列表" Style="Accent"/>
    <Menu>
      <MenuList Name="File" Text="存档">
        <ListItem Text="新的江湖" OnClick="report"/>
        <MenuList Text="读取进度">
          <ListItem Text="第一回　风雪惊变"/>
          <ListItem Text="第二回　夜探王府"/>
        </MenuList>
        <ListItem Text="保存" Enabled="false"/>
        <Separator/>
        <ListItem Text="退出" OnClick="leave"/>
      </MenuList>
      <MenuList Text="视图">
        <CheckBox Text="小地图" Checked="true"/>
        <CheckBox Text="伤害数字"/>
      </MenuList>
      <MenuList Text="帮助"><ListItem Text="关于擂台" OnClick="report"/></MenuList>
    </Menu>
    <Component Source="field.xml" Caption="ComboBox">
      <ComboBox Name="Weapon" Grow="1" Placeholder="挑一件兵器" OnChanged="report">
        <ListItem Repeat="{goods}" Text="{item.name}"/>
      </ComboBox>
    </Component>
    <Tabs Grow="1">
      <Tab Text="十万英雄榜" Flow="Column">
        <List Name="Heroes" Grow="1" SelectedIndex="3">
          <Row Repeat="{heroes}" Padding="10 5">
            <Label Text="{index}" Width="64" Style="Muted"/>
            <Label Text="{item.name}" Grow="1"/>
            <Label Text="{item.wins} 胜" Style="Accent"/>
          </Row>
        </List>
      </Tab>
      <Tab Text="门派" Flow="Column">
        <List Grow="1">
          <ListItem Text="少林"/>
          <ListItem Text="武当"/>
          <ListItem Text="魔教（未开放）" Enabled="false"/>
          <ListItem Text="峨眉"/>
        </List>
      </Tab>
      <Tab Text="未解锁" Enabled="false"/>
    </Tabs>
  </Panel>
</Component>
