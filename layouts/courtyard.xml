<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout>
  <Sheet DesignSize="1280 720" Padding="22">
    <Label Name="Score" Text="木人：{felled} / {total}" FontSize="24" Bold="true" TextOutline="2" MouseThrough="true"/>
    <Label Name="Praise" Anchor="Center" Text="好剑法！" FontSize="72" Bold="true" TextColor="#ffe9a8"
           TextColorEnd="#f0a030" TextOutline="3" Visible="{felled == total}" MouseThrough="true"/>
    <Label Anchor="Bottom" Text="WASD 行走，空格跳跃，J 挥剑，拖动转视角" TextOutline="1.5" MouseThrough="true"/>
  </Sheet>
</QuickGUILayout>
