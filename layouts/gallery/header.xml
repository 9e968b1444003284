<?xml version="1.0" encoding="UTF-8"?>
<Component>
  <Parameter Name="Title"/>
  <Parameter Name="Other"/>
  <Row Gap="16">
    <Label Text="{Title}" Style="Title"/>
    <Label Text="{status}" Style="Muted" Grow="1"/>
    <RadioButton Text="深色" Checked="{skin == 'dark'}"/>
    <RadioButton Text="浅色" Checked="{skin == 'light'}"/>
    <Button Name="Switch" Text="{Other}" OnClick="switch_sheet"/>
  </Row>
</Component>
