<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout>
  <Sheet Skin="flat.skin">
    <Label Name="Paragraph" Font="Hei" Wrap="true" LineHeight="18" Dimension="10 8 1260 712"/>
  </Sheet>
</QuickGUILayout>
