<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout>
  <Sheet DesignSize="1280 720" Padding="20">
    <Window Name="Tuner" Text="{title}" Closable="false" Width="330" Flow="Column" Padding="14" Gap="8">
      <Component Repeat="{dials}" Source="gallery/field.xml" Caption="{item.caption}" CaptionWidth="100">
        <TrackBar Name="Dial" Grow="1" Min="{item.min}" Max="{item.max}" Step="{item.step}" Value="{item.value}"
                  OnChanged="turn"/>
        <Label Text="{item.value}" Width="42" Align="Right"/>
      </Component>
      <CheckBox Repeat="{switches}" Name="Switch" Text="{item.caption}" Checked="{item.value}" OnChanged="turn"/>
    </Window>
    <Label Anchor="Bottom" Text="拖动旋转，滚轮缩放" TextOutline="1.5" MouseThrough="true"/>
  </Sheet>
</QuickGUILayout>
