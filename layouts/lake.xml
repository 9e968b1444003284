<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout>
  <Sheet DesignSize="1280 720" Padding="18">
    <CheckBox Name="Mirror" Anchor="BottomRight" Text="真实倒影" Checked="{mirrors}" TextOutline="1.5" OnChanged="choose"/>
  </Sheet>
</QuickGUILayout>
