<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout>
  <Sheet DesignSize="1280 720" Padding="24">
    <Window Text="更衣" Closable="false" Width="320" Flow="Column" Padding="16" Gap="10">
      <Component Source="gallery/field.xml" Caption="身形" CaptionWidth="64">
        <RadioButton Name="Male" Text="少侠" Checked="{sex == 'male'}" OnChanged="dress"/>
        <RadioButton Name="Female" Text="女侠" Checked="{sex == 'female'}" OnChanged="dress"/>
      </Component>
      <Component Repeat="{slots}" As="slot" Source="gallery/field.xml" Caption="{slot.caption}" CaptionWidth="64">
        <ComboBox Grow="1" SelectedIndex="{slot.choice}" OnChanged="dress">
          <ListItem Repeat="{slot.captions}" Text="{item}"/>
        </ComboBox>
      </Component>
      <Separator/>
      <Component Repeat="{dyes}" Source="gallery/field.xml" Caption="{item.caption}" CaptionWidth="64">
        <TrackBar Grow="1" Max="360" Step="5" Value="{item.degrees}" OnChanged="dress"/>
      </Component>
      <Button Name="Shuffle" Text="随意搭配" Style="Primary" OnClick="shuffle"/>
    </Window>

    <Column Anchor="TopRight" Width="220" Gap="14">
      <Panel Style="Slot" Height="220" Padding="1" Background="#39466b" BackgroundEnd="#141a2b" BorderColor="#8a7446">
        <Viewport Camera="Portrait" Only="Hero" Transparent="true" Width="100%" Height="100%"/>
      </Panel>
      <Grid Columns="2" Gap="8">
        <Button Repeat="{moves}" Name="Move" Text="{item.caption}" OnClick="perform"/>
      </Grid>
    </Column>

    <Label Anchor="Bottom" Text="拖动旋转，滚轮缩放，点击身上各处即可更换" TextOutline="1.5" MouseThrough="true"/>
  </Sheet>
</QuickGUILayout>
