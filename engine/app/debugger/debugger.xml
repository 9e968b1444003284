<?xml version="1.0" encoding="UTF-8"?>
<!-- The error screen, the banner of a refused edit, and the panel of F12. surface.c has the words. -->
<Sheet Name="Sheet" FontSize="14">
  <Panel Name="Dim" Visible="false" Dimension="0 0 100% 100%" Background="#05070cb8" BorderWidth="0" Radius="0"/>
  <Panel Name="Outline" Visible="false" MouseThrough="true" Background="#38d6ff24" BorderColor="#38d6ff"
         BorderWidth="2" Radius="0"/>

  <Column Name="Page" Dimension="0 0 100% 100%" Padding="12" Align="Center" Scrolls="true">
    <Column Name="Banner" Visible="false" MouseThrough="true" Width="100%" MaxSize="960 0" Padding="16 8" Gap="2"
            Background="#33260cf8" BorderColor="#d9a02f" BorderWidth="1" Radius="6">
      <Label Name="BannerTitle" TextColor="#f6c85a" Bold="true"/>
      <Label Name="BannerText" Wrap="true"/>
    </Column>
    <Column Name="Card" Visible="false" Width="100%" MaxSize="960 0" Padding="20 14" Gap="10"
            Background="#161b28fa" BorderColor="#cf5240" BorderWidth="1" Radius="8"
            ShadowColor="#00000088" ShadowBlur="16" ShadowOffset="0 6">
      <Row Justify="Between" Align="Center">
        <Label Name="Title" TextColor="#ff8a75" Bold="true"/>
        <Label Name="Hint" Style="Muted" FontSize="13"/>
      </Row>
      <Label Name="Message" Wrap="true" FontSize="19" TextColor="#ffffff"/>
      <Column Name="Excerpt" Gap="4" Padding="0 8" Background="#0a0d14" Radius="6">
        <Label Name="Place" Style="Accent" Wrap="true" Padding="12 0"/>
        <Column Name="Source" Gap="0">
          <Row Repeat="0" Gap="14" Padding="0 1 12 1">
            <Label Width="52" Align="Right"/>
            <Label Grow="1" Align="Left" Overflow="Ellipsis"/>
          </Row>
        </Column>
      </Column>
      <Label Name="Details" Wrap="true" Style="Muted" FontSize="13"/>
    </Column>
  </Column>

  <Window Name="Tools" Visible="false" Anchor="Bottom" Dimension="0 6 100%-12 42%" MinSize="480 160" Flow="Row"
          Align="Stretch" Padding="8" Scrolls="false" OnClosed="close">
    <Console Name="Console" Width="42%" Echo="false" MaxLines="500" OnEnterPressed="enter_line"/>
    <Tabs Name="Inspector" Grow="1">
      <Tab Name="ObjectsTab" Flow="Row" Align="Stretch" Padding="0 6 0 0" Scrolls="false">
        <Column Width="46%" Gap="6">
          <TextBox Name="Filter" Padding="8 2"/>
          <List Name="Tree" Grow="1" Gap="0" OnChanged="choose" OnKeyDown="fold_by_key">
            <Row Repeat="0" Height="20" Gap="6">
              <Label Align="Right" FontSize="9" Style="Muted" OnClick="fold"/>
              <Label/>
              <Label Grow="1" Align="Left" Overflow="Ellipsis"/>
            </Row>
          </List>
        </Column>
        <Column Grow="1" Gap="6">
          <Label Name="Origin" Style="Muted" Padding="6 2" Overflow="Ellipsis"/>
          <List Name="Properties" Grow="1" Gap="0">
            <Row Repeat="0" Height="20" Padding="4 0">
              <Label Width="124" Overflow="Ellipsis"/>
              <Label Grow="1" Align="Left" Overflow="Ellipsis"/>
            </Row>
          </List>
        </Column>
      </Tab>
      <Tab Name="MachinesTab" Flow="Column" Gap="6" Padding="0 6 0 0" Scrolls="false">
        <Row Padding="9 2" Gap="0">
          <Label Name="Owner" Width="280" Style="Muted"/>
          <Label Name="Current" Width="160" Style="Muted"/>
          <Label Name="Previous" Style="Muted"/>
        </Row>
        <List Name="Machines" Grow="1" Gap="0">
          <Row Repeat="0" Height="20" Padding="4 0" Gap="0">
            <Label Width="280" Overflow="Ellipsis"/>
            <Label Width="160" Overflow="Ellipsis" TextColor="#f6dc9a"/>
            <Label Grow="1" Overflow="Ellipsis" Style="Muted"/>
          </Row>
        </List>
      </Tab>
    </Tabs>
  </Window>
</Sheet>
