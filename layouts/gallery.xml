<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout ActiveSheet="{sheet}">
  <Sheet Name="Widgets" Skin="{skin}" Style="Page" DesignSize="1280 720" Padding="24 16 24 24" Flow="Column" Gap="14">
    <Component Source="gallery/header.xml" Title="控件一览" Other="四个界面 →"/>
    <Row Grow="1" Gap="16">
      <Component Source="gallery/buttons.xml" Grow="1"/>
      <Component Source="gallery/lists.xml" Grow="1"/>
      <Component Source="gallery/texts.xml" Grow="1"/>
    </Row>

    <Window Name="Notice" Text="窗口 Window" Anchor="BottomLeft" Dimension="24 24 350 auto" Flow="Column" Padding="14">
      <Label Wrap="true" Text="拖动标题栏可以移动，拖动边角可以缩放；放不下的内容会自动滚动。"/>
    </Window>
    <Window Name="Question" Text="模态对话框" Modal="true" Visible="{is_asking}" Anchor="Center" Width="360"
            Resizable="false" Flow="Column" Padding="20" Gap="18">
      <Label Wrap="true" Text="确定要自废武功吗？此举无法挽回。"/>
      <Row Justify="End">
        <Button Name="Refuse" Text="再想想" OnClick="answer"/>
        <Button Name="Agree" Text="确定" Style="Danger" OnClick="answer"/>
      </Row>
    </Window>
  </Sheet>

  <Sheet Name="Screens" Skin="{skin}" Style="Page" DesignSize="1280 720" Padding="24 16 24 24">
    <Component Source="gallery/header.xml" Title="四个界面" Other="← 控件一览" Width="100%"/>
    <Component Source="gallery/shop.xml" Dimension="0 56 36%-16 100%-56"/>
    <Component Source="gallery/bag.xml" Dimension="36% 56 32%-16 50%-36"/>
    <Component Source="gallery/chat.xml" Dimension="36% 50%+36 32%-16 50%-36"/>
    <Component Source="gallery/settings.xml" Dimension="68% 56 32% 100%-56"/>
  </Sheet>
</QuickGUILayout>
