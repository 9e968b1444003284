<?xml version="1.0" encoding="UTF-8"?>
<Component>
  <Panel Flow="Column" Padding="16" Gap="12">
    <Label Text="文字" Style="Accent"/>
    <Component Source="field.xml" Caption="TextBox">
      <TextBox Name="Nickname" Grow="1" Text="{settings.name}" MaxLength="8" Placeholder="最多八个字"/>
    </Component>
    <Component Source="field.xml" Caption="Password"><TextBox Grow="1" Text="天王盖地虎" Password="true"/></Component>
    <Component Source="field.xml" Caption="Label"><Label Text="{settings.name}，别来无恙？"/></Component>
    <TextBox Name="Poem" Multiline="true" Height="124"
             Text="赵客缦胡缨，吴钩霜雪明。银鞍照白马，飒沓如流星。十步杀一人，千里不留行。事了拂衣去，深藏身与名。&#10;――李白《侠客行》"/>
    <Label Text="Console" Style="Muted"/>
    <Console Name="Log" Grow="1" Placeholder="回车发送，↑↓ 翻看历史" Text="擂台已经搭好。&#10;こんにちは · 안녕하세요 · Hello"/>
  </Panel>
</Component>
