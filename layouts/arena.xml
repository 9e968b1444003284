<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout ActiveSheet="Main">
  <Sheet Name="Main" Skin="qgui" Padding="24">
    <Column Gap="0">
      <Label Text="擂台" Font="Heading" Style="Accent"/>
      <Label Text="以武会友 · ようこそ · 어서 오세요" Style="Muted"/>
    </Column>

    <Window Name="Challenge" Text="比武招亲" Dimension="0 104 330 auto" Flow="Column" Padding="16" Gap="12">
      <Row Gap="12">
        <Image Source="lacquer.png" Width="68" Height="68"/>
        <Label Name="Hint" Grow="1" Wrap="true" Text="{hint}"/>
      </Row>
      <Row>
        <Label Text="内力" Style="Muted"/>
        <ProgressBar Name="Power" Grow="1" Max="100" Value="60"/>
      </Row>
      <Row>
        <Button Name="Charge" Text="运功" Grow="1" OnClick="charge"/>
        <Button Name="Strike" Text="出招" Grow="1" Style="Primary" OnClick="strike"/>
      </Row>
    </Window>

    <Row Anchor="BottomLeft">
      <Button Text="告示" OnClick="show_notice"/>
      <Button Text="下台" OnClick="leave"/>
      <Button Name="Language" Text="{language_name}" Width="96" OnClick="next_language"/>
    </Row>
  </Sheet>
</QuickGUILayout>
