<?xml version="1.0" encoding="UTF-8"?>
<Component>
  <Window Text="商店" Closable="false" Flow="Column" Padding="14" Gap="12">
    <Row>
      <Label Text="客官，要点什么？" Style="Muted" Grow="1"/>
      <Image Source="ingot.png" Width="28"/>
      <Label Name="Gold" Text="金币：{gold}" Style="Accent"/>
    </Row>
    <List Name="Goods" Grow="1" Gap="2">
      <Row Repeat="{goods}" Padding="8 7" Gap="12">
        <Panel Style="Slot" Padding="6"><Image Source="{item.icon}" Width="48"/></Panel>
        <Column Grow="1" Gap="2" Justify="Center">
          <Label Text="{item.name}" FontSize="18"/>
          <Label Text="{item.story}" FontSize="14" Style="Muted"/>
        </Column>
        <Button Name="Buy" Text="{item.price} 金" Width="88" Style="Primary" Enabled="{gold >= item.price}" OnClick="buy"/>
      </Row>
    </List>
    <Label Text="囊中羞涩，下回再来吧。" Style="Muted" Align="Center" Visible="{gold &lt; 20}"/>
  </Window>
</Component>
