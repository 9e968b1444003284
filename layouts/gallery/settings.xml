<?xml version="1.0" encoding="UTF-8"?>
<Component>
  <Window Text="设置" Closable="false" Flow="Column" Padding="14 6 14 14">
    <Tabs Grow="1">
      <Tab Text="常规" Flow="Column" Gap="14">
        <Component Source="field.xml" Caption="名号" CaptionWidth="72">
          <TextBox Grow="1" Text="{settings.name}" MaxLength="8" Placeholder="最多八个字"/>
        </Component>
        <Component Source="field.xml" Caption="画质" CaptionWidth="72">
          <ComboBox Grow="1" SelectedIndex="{settings.quality}">
            <ListItem Text="流畅"/>
            <ListItem Text="均衡"/>
            <ListItem Text="精美"/>
          </ComboBox>
        </Component>
        <Component Source="field.xml" Caption="惯用手" CaptionWidth="72">
          <RadioButton Text="左手" Checked="{settings.hand == 'left'}"/>
          <RadioButton Text="右手" Checked="{settings.hand == 'right'}"/>
        </Component>
        <Separator/>
        <Component Repeat="{settings.volumes}" Source="field.xml" Caption="{item.name}" CaptionWidth="72"
                   Enabled="{not settings.is_muted}">
          <TrackBar Grow="1" Max="100" Step="5" Value="{item.percent}"/>
          <Label Text="{item.percent}%" Width="44" Align="Right"/>
        </Component>
        <CheckBox Text="静音" Checked="{settings.is_muted}"/>
        <Separator/>
        <CheckBox Text="显示字幕" Checked="{settings.has_subtitles}"/>
        <CheckBox Text="手柄震动" Checked="{settings.rumbles}"/>
      </Tab>
      <Tab Text="操作" Flow="Grid" Columns="2" Gap="12">
        <Label Text="Tab、方向键、十字键" Style="Muted"/><Label Text="移动焦点"/>
        <Label Text="回车、空格、A" Style="Muted"/><Label Text="按下"/>
        <Label Text="Esc、B" Style="Muted"/><Label Text="收起菜单和对话框"/>
        <Label Text="Ctrl+Tab、L、R" Style="Muted"/><Label Text="翻页"/>
      </Tab>
    </Tabs>
    <Row Justify="End"><Button Text="恢复默认" OnClick="reset_settings"/></Row>
  </Window>
</Component>
