<?xml version="1.0" encoding="UTF-8"?>
<Game Id="leitai-samples" Title="擂台 Leitai" Scene="arena.scene" Width="1280" Height="720" Antialiasing="4x">
  <Action Name="left" Keys="A Left LeftStickLeft PadLeft"/>
  <Action Name="right" Keys="D Right LeftStickRight PadRight"/>
  <Action Name="down" Keys="S Down LeftStickDown PadDown"/>
  <Action Name="up" Keys="W Up LeftStickUp PadUp"/>
  <Action Name="jump" Keys="Space PadA"/>
  <Action Name="attack" Keys="J MouseRight PadX"/>
</Game>
