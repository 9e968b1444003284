<?xml version="1.0" encoding="UTF-8"?>
<QuickGUILayout>
  <Sheet Language="zh" DesignSize="1280 720" Padding="20" Flow="Row" Gap="16" Align="Start">
    <Column Width="400" Height="100%" Gap="16">
      <Panel Flow="Column" Padding="16 12" Gap="6">
        <Label Text="同一串码位，各地字形" Style="Accent"/>
        <Grid Columns="2" Gap="2" FontSize="26">
          <Label Language="zh-CN" Text="骨直角遍。简"/>
          <Label Language="zh-TW" Text="骨直角遍。繁"/>
          <Label Language="ja" Text="骨直角遍。日"/>
          <Label Language="ko" Text="骨直角遍。韓"/>
        </Grid>
      </Panel>
      <Panel Flow="Column" Padding="16 12" Gap="13" Grow="1">
        <Label Text="断行与两端对齐" Style="Accent"/>
        <Label Wrap="true" Align="Justify"
               Text="先生曰：“天下武功，唯快不破。”弟子问（彼时年方 12）：“若快不过呢？”先生笑而不答，只取出一卷《Leitai 心法》。"/>
        <Label Wrap="true" Align="Justify" Language="zh-TW"
               Text="臺上一分鐘，臺下十年功。老師傅常說：「拳打千遍，身法自然。」此話不假。"/>
        <Label Wrap="true" Align="Justify" Language="ja"
               Text="「ちょっと待って！」と、さくらはリングに飛び乗った。チャンピオンは、にっこり笑った。"/>
        <Label Wrap="true" Language="ko" Text="민수는 천천히 무대 위로 올라가 관중에게 인사했다. “잘 부탁드립니다!”"/>
        <Separator/>
        <Label Text="混排" Style="Accent"/>
        <Label Text="𠮷野家 · Tie&#x302;&#x301;ng Vie&#x323;&#x302;t · AVATAR office · か&#x3099;"/>
        <Label Text="你好就是 שלום עולם 和 مرحبا 123 的意思。"/>
        <Label Text="השם שלי הוא 擂台 (Leitai)!"/>
        <Label Text="放不下的一行会以省略号收尾，而不是被拦腰切断，像这样。" Overflow="Ellipsis"/>
        <Label Text="或者把字缩小一点，直到整句话都刚好放得进这一行里面为止。" Overflow="Shrink"/>
      </Panel>
    </Column>

    <Column Width="400" Height="100%" Gap="16">
      <Panel Flow="Column" Padding="16 12" Gap="8">
        <Label Text="富文本" Style="Accent"/>
        <Label Rich="true" Wrap="true" LineHeight="26" OnLinkClick="follow_link"
               Text="你获得了[icon=sword.png][color=#ffb347][b]青锋剑[/b][/color]和[icon=ingot.png][size=24]300[/size]两！请[u]尽快[/u]前往[link=铁匠铺]铁匠铺[/link]或[link=当铺]当铺[/link]。"/>
        <Label Text="{chosen}" Style="Muted" FontSize="14"/>
        <Label Rich="true" Wrap="true" FontSize="22"
               Text="[ruby=bái rì yī shān jìn]白日依山尽[/ruby]，[ruby=huáng hé rù hǎi liú]黄河入海流[/ruby]。"/>
        <Label Rich="true" Wrap="true" FontSize="22" Language="ja"
               Text="[ruby=わがはい]吾輩[/ruby]は[ruby=ねこ]猫[/ruby]である。[ruby=なまえ]名前[/ruby]はまだ[ruby=な]無[/ruby]い。"/>
      </Panel>
      <Panel Flow="Column" Padding="16 12" Gap="4">
        <Label Text="字效" Style="Accent"/>
        <Row Justify="Between" FontSize="36">
          <Label Text="描边" TextColor="#fff4ee" TextOutline="2.5" TextOutlineColor="#c2412f"/>
          <Label Text="投影" TextShadowColor="#4f76bf" TextShadowOffset="2 3"/>
          <Label Text="渐变" Bold="true" TextColor="#fff3b0" TextColorEnd="#e0701e"/>
          <Label Text="粗体" Bold="true"/>
        </Row>
      </Panel>
      <Panel Flow="Column" Padding="16 12" Gap="8">
        <Label Text="对齐" Style="Accent"/>
        <Label Text="居左：大漠孤烟直" Align="Left"/>
        <Label Text="居中：长河落日圆" Align="Center"/>
        <Label Text="居右：萧关逢候骑" Align="Right"/>
      </Panel>
      <Panel Flow="Column" Padding="16 12" Gap="8" Grow="1">
        <Label Text="打字机（点一下重来）" Style="Accent"/>
        <Label Wrap="true" Rich="true" FontSize="18" LineHeight="30" TypingSpeed="30" OnClick="type_again"
               Text="[color=#f6dc9a]燕十三[/color]：这位朋友，看你骨骼惊奇，想必也是来打擂的？且慢上台——先听我把[b]三条规矩[/b]说完：不许暗器，不许下毒，点到为止。"/>
      </Panel>
    </Column>

    <Column Grow="1">
      <Panel Flow="Row" Padding="18" Gap="10" Justify="Between" Background="#f1ead9" BorderColor="#8a7446">
        <Label Vertical="true" Wrap="true" Rich="true" Height="330" FontSize="20" LineHeight="28" Language="ja"
               TextColor="#2e2922"
               Text="[ruby=ふるいけ]古池[/ruby]や[ruby=かわず]蛙[/ruby]飛びこむ水の音。&#10;「ニューゲーム」を、どうぞ。"/>
        <Label Vertical="true" Height="330" FontSize="20" LineHeight="32" Language="zh-TW" TextColor="#2e2922"
               Text="千山鳥飛絕，萬徑人蹤滅。&#10;孤舟蓑笠翁，獨釣寒江雪。"/>
        <Label Vertical="true" Wrap="true" Rich="true" Height="330" FontSize="20" LineHeight="32" TextColor="#2e2922"
               Text="[color=#ad3020][b]《论语》一则[/b][/color]&#10;子曰：「学而时习之，不亦说乎？有朋自远方来，不亦乐乎？人不知而不愠，不亦君子乎？」——录于 Leitai（第 1 版）……"/>
      </Panel>
      <Label Text="世界里的文字" Style="Accent" Padding="0 6"/>
    </Column>
  </Sheet>
</QuickGUILayout>
