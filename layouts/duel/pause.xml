<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout>
  <Sheet DesignSize="1280 720" Background="#060913b0">
    <Panel Name="Menu" Anchor="Center" Width="280" Flow="Column" Padding="28" Gap="12" Scale="0.7" Opacity="0">
      <Label Text="暂停" Font="Heading" Style="Accent" Align="Center"/>
      <Button Name="Resume" Text="继续" Style="Primary" Focused="true" OnClick="resume"/>
      <Button Name="Restart" Text="重新比过" OnClick="restart"/>
      <Button Text="下台" OnClick="leave"/>
    </Panel>
  </Sheet>
</QuickGUILayout>
