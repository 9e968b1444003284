<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout>
  <Sheet DesignSize="1280 720" Padding="40 28">
    <Row Width="100%" Gap="28">
      <Column Grow="1" Gap="6">
        <Label Text="赤虎" FontSize="26" Bold="true"/>
        <ProgressBar Name="RedHealth" Height="20" Max="100" Value="100" Color="#e0483a"/>
      </Column>
      <Label Name="Score" Text="{wins.Red} : {wins.Blue}" Font="Heading" Style="Accent"/>
      <Column Grow="1" Gap="6">
        <Label Text="青龙" FontSize="26" Bold="true" Align="Right"/>
        <ProgressBar Name="BlueHealth" Height="20" Max="100" Value="100" Color="#3f9be0" Rotation="180"/>
      </Column>
    </Row>
    <Label Name="Banner" Anchor="Top" Y="68" Font="Heading" FontSize="72" Opacity="0" TextColor="#fff3c4"
           TextColorEnd="#e2a030" TextOutline="3"/>
    <Button Name="Pause" Anchor="BottomRight" Text="暂停 (Esc)" Focusable="false" OnClick="pause"/>
  </Sheet>
</QuickGUILayout>
