<?xml version="1.0" encoding="UTF-8"?>
<Component>
  <Panel Flow="Column" Padding="16" Gap="12">
    <Label Text="按钮与选项" Style="Accent"/>
    <Row Wrap="true">
      <Button Text="普通" Tooltip="这是一条提示。" OnClick="report"/>
      <Button Text="主要" Style="Primary" OnClick="report"/>
      <Button Name="Ask" Text="对话框…" Style="Danger" OnClick="ask"/>
      <Button Text="禁用" Enabled="false"/>
    </Row>
    <Component Source="field.xml" Caption="NStateButton">
      <NStateButton Grow="1" OnChanged="report">
        <State Text="难度：初出茅庐"/>
        <State Text="难度：小有名气" Style="Primary"/>
        <State Text="难度：一代宗师" Style="Danger"/>
      </NStateButton>
    </Component>
    <Component Source="field.xml" Caption="CheckBox">
      <CheckBox Text="轻功" Checked="true"/>
      <CheckBox Text="暗器"/>
      <CheckBox Text="毒术" Enabled="false"/>
    </Component>
    <Component Source="field.xml" Caption="RadioButton">
      <RadioButton Text="少林" Checked="true"/>
      <RadioButton Text="武当"/>
      <RadioButton Text="峨眉"/>
    </Component>
    <Separator/>
    <Label Text="各条都绑定同一个数：{level:0}" Style="Accent"/>
    <Row Gap="14">
      <Column Grow="1" Gap="14">
        <Component Source="field.xml" Caption="ProgressBar"><ProgressBar Grow="1" Max="100" Value="{level}"/></Component>
        <Component Source="field.xml" Caption="TrackBar"><TrackBar Grow="1" Max="100" Value="{level}"/></Component>
        <Component Source="field.xml" Caption="ScrollBar"><ScrollBar Grow="1" Max="100" Value="{level}"/></Component>
        <Component Source="field.xml" Caption="Image">
          <Image Source="lacquer.png" Width="44"/>
          <Image Source="lacquer.png" Width="44" Opacity="0.4" Scale="0.75"/>
          <Image Source="sword.png" Width="44" Rotation="{level}"/>
        </Component>
      </Column>
      <TrackBar Orientation="Vertical" Max="100" Value="{level}"/>
      <ScrollBar Orientation="Vertical" Max="100" Value="{level}"/>
    </Row>
  </Panel>
</Component>
