<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout>
  <Sheet DesignSize="1280 720" Padding="20">
    <Window Text="粒子" Closable="false" Width="330" Flow="Column" Padding="14" Gap="8">
      <Row>
        <ParticleView System="Fire" Width="36" Height="40"/>
        <ComboBox Name="Systems" Grow="1" SelectedIndex="{choice}" OnChanged="choose">
          <ListItem Repeat="{systems}" Text="{item.caption}"/>
        </ComboBox>
      </Row>
      <Component Repeat="{dials}" Source="gallery/field.xml" Caption="{item.caption}" CaptionWidth="100">
        <TrackBar Name="Dial" Grow="1" Min="{item.min}" Max="{item.max}" Step="0.1" Value="{item.value}"
                  OnChanged="tune"/>
        <Label Text="{item.value}" Width="42" Align="Right"/>
      </Component>
      <Row>
        <CheckBox Name="Shown" Text="显示" Grow="1" Checked="{is_shown}" OnChanged="tune"/>
        <Button Name="Burst" Text="迸发" Style="Primary" OnClick="burst"/>
      </Row>
    </Window>
    <Label Anchor="Bottom" Text="拖动环顾，滚轮远近" TextOutline="1.5" MouseThrough="true"/>
  </Sheet>
</QuickGUILayout>
