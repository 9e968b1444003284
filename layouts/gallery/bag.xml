<?xml version="1.0" encoding="UTF-8"?>
<Component>
  <Window Text="背包（拖动可换位）" Closable="false" Flow="Column" Padding="4">
    <Grid Name="Bag" Grow="1" Gap="6" Padding="10 10 18 10">
      <Panel Repeat="{bag}" Style="Slot" MinSize="60 0" Height="66" OnReceived="swap">
        <Row Name="Ware" Dimension="0 0 100% 100%" Padding="4 2" Visible="{item.ware}"
             Draggable="true" Tooltip="{item.ware.name}：{item.ware.story}">
          <Image Source="{item.ware.icon}" Width="48" Anchor="Center"/>
          <Label Text="{item.count}" FontSize="13" Anchor="BottomRight" Visible="{item.count > 1}"/>
        </Row>
      </Panel>
    </Grid>
  </Window>
</Component>
