<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout>
  <Sheet Name="Grid" Skin="flat.skin" Font="Hei" FontSize="12"/>
</QuickGUILayout>
