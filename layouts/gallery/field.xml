<?xml version="1.0" encoding="UTF-8"?>
<!-- A caption, with whatever the user puts in it beside that. -->
<Component>
  <Parameter Name="Caption"/>
  <Parameter Name="CaptionWidth" Default="108"/>
  <Row>
    <Label Text="{Caption}" Width="{CaptionWidth}" Style="Muted"/>
  </Row>
</Component>
