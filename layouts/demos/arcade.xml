<?xml version="1.0" encoding="UTF-8"?>
<!-- The score, the title screen and the end of each demo. scripts/demos/arcade.lua has its data. -->
<QuickGUILayout>
  <Sheet DesignSize="1280 720">
    <Row Width="100%" Padding="22 12" Justify="Between" Visible="{state ~= 'title'}" MouseThrough="true">
      <Label Name="Score" Text="得分 {score}" FontSize="24" Bold="true" TextOutline="2" MouseThrough="true"/>
      <Label Text="{hearts}" FontSize="26" TextColor="#ff6470" TextOutline="2" MouseThrough="true"/>
    </Row>
    <Panel Name="Curtain" Width="100%" Height="100%" Background="#080a1850" BackgroundEnd="#080a18b0" BorderWidth="0"
           Radius="0" Visible="{state ~= 'playing'}">
      <Column Anchor="Center" Gap="20" Align="Center">
        <Label Name="Headline" Text="{headline}" FontSize="92" Bold="true" TextColor="#fff2c0" TextColorEnd="#f0a030"
               TextOutline="4"/>
        <Label Text="{hint}" FontSize="20" TextOutline="2" Visible="{state == 'title'}"/>
        <Label Text="最高分 {best}" FontSize="20" Style="Accent" Visible="{best > 0}"/>
        <Button Name="Start" Text="{offer}" Style="Primary" FontSize="24" Width="240" Height="56"
                Focused="{is_ready}" OnClick="start"/>
      </Column>
    </Panel>
  </Sheet>
</QuickGUILayout>
