<?xml version="1.0" encoding="UTF-8"?>
<Component>
  <Window Text="江湖闲话" Closable="false" Flow="Column" Padding="14" Gap="10">
    <Panel Name="Messages" Grow="1" Flow="Column" Padding="10 8" Gap="4" FollowEnd="true">
      <Row Repeat="{messages}" Align="Start">
        <Label Text="{item.who}" Style="Accent"/>
        <Label Text="{item.says}" Grow="1" Wrap="true"/>
      </Row>
    </Panel>
    <Row>
      <TextBox Name="Draft" Grow="1" Text="{draft}" Placeholder="说点什么…" OnEnterPressed="send"/>
      <Button Text="发送" Enabled="{draft ~= ''}" OnClick="send"/>
    </Row>
  </Window>
</Component>
