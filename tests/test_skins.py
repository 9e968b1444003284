"""What each look property draws, and turning, scaling and fading a subtree."""
import numpy

BLACK = 'Background="#000000"'


def skinned(game, rules, layout, files=None, **how):
    return game.play(f'<Column Skin="a.skin" Flow="Free" Dimension="0 0 100% 100%">{layout}</Column>',
                     attributes=BLACK, files={"a.skin": f"<Skin>{rules}</Skin>"} | (files or {}), **how)


def near(pixel, expected, tolerance=3):
    return abs(pixel - numpy.array(expected)).max() <= tolerance


def test_fills_borders_corners_and_shadows(game):
    styles = {"Down": 'Background="#ff0000" BackgroundEnd="#0000ff"',
              "Across": 'Background="#ff0000" BackgroundEnd="#0000ff" Gradient="Across"',
              "Round": 'Background="#00ff00" Radius="20" BorderWidth="3" BorderColor="#ffffff"',
              "Shadow": 'Background="#ff0000" ShadowColor="#00ff00" ShadowBlur="4" ShadowOffset="0 30"',
              "Bright": 'Background="#800000" Brightness="0.5"', "Faded": 'Background="#ffffff" Fade="0.75"'}
    run = skinned(game, "".join(f'<Rule Style="{name}" {look}/>' for name, look in styles.items()), "".join(
        f'<Panel Name="{name}" Style="{name}" Dimension="{52 * i} 0 40 40"/>'
        for i, name in enumerate(styles)))
    quarter = 255 * 10.5 / 40
    assert near(run.crop("Down")[10, 30], [255 - quarter, 0, quarter])
    assert near(run.crop("Across")[30, 10], [255 - quarter, 0, quarter])
    assert [list(run.crop("Round")[at]) for at in [(3, 3), (20, 1), (7, 7), (20, 4)]] == [
        [0, 0, 0], [255, 255, 255], [255, 255, 255], [0, 255, 0]]
    shadow = run.picture[:, 3 * 52 + 20, 1]
    assert shadow[35] == 0 and shadow[55] == 255 and 60 < shadow[70] < 190 and shadow[80] == 0
    assert near(run.crop("Bright")[9, 9], [191, 127, 127]) and near(run.crop("Faded")[9, 9], [64] * 3)


def test_a_nine_slice_frame_keeps_its_edges(game):
    colours = numpy.arange(27).reshape(3, 3, 3) * 9
    run = skinned(game, '<Rule For="Panel" Frame="f.png" FrameSlice="4"/>',
                  '<Panel Name="P" Dimension="5 5 90 50"/>',
                  files={"f.png": colours.repeat(4, 0).repeat(4, 1)})
    assert numpy.array_equal(run.crop("P")[numpy.ix_([3, 25, 46], [3, 45, 86])], colours)


def test_a_transition_takes_its_time(game):
    for seconds, red in (0, 0), (1, 100), (5, 200):
        run = skinned(game, '<Rule For="Button" Background="#000000" Transition="2" Padding="9"/>'
                      '<Rule For="Button" State="Hover" Background="#c80000"/>',
                      '<Button Name="B" Text="好"/>',
                      frames=2, update=f'if frame == 2 then check.hover "B" inject.time({seconds}) end')
        assert near(run.crop("B")[2, 2], [red, 0, 0]) and run.widget("B")["rect"][2] == 9 + 16 + 9


def test_switching_while_running_looks_like_starting_so(game):
    layout = """<Window Text="窗" Dimension="9 9 250 200" Flow="Column"><Button Text="好" Style="Primary"/>
        <ComboBox SelectedIndex="1"><ListItem Text="甲"/></ComboBox>
        <List Height="70"><ListItem Repeat="50" Text="{index}"/></List></Window>"""
    skin = """<Skin Extends="light">
        <Rule For="Button ListItem TitleBar" FontSize="22" Padding="9" TextColor="#0000ff"/></Skin>"""
    game.write_scene(layout, files={"big.skin": skin},
                     update='if frame == tonumber(lt.args.at) then find("Main").Skin = lt.args.skin end')
    pictures = []
    for skin in "dark", "light", "big.skin":
        early, late = (game.run("main.scene", "--arg", f"skin={skin}", "--arg", f"at={at}", frames=3).picture
                       for at in (1, 3))
        assert abs(early - late).max() <= 3
        pictures.append(late)
    dark, light, big = pictures
    assert dark[200, 100].sum() < 200 and light[200, 100].sum() > 600 and big[200, 100].sum() > 600
    assert (big == [0, 0, 255]).all(axis=2).any()


def test_opacity_scale_and_rotation_apply_to_a_subtree(game):
    def group(name, x, change):
        return f"""<Column Dimension="{x} 100 40 40" {change}><Button Name="{name}" Width="20" Height="10"
            Background="#ff0000" BorderWidth="0" Radius="0" Brightness="0"
            ShadowColor="#00000000"/></Column>"""

    run = game.play(group("Faint", 0, 'Opacity="0.5"') + group("Large", 100, 'Scale="2"')
                    + group("Turned", 200, 'Rotation="90"'), attributes=BLACK, enter="""
        check.listen("Large", "Click") check.listen("Turned", "Click")
        check.click(81, 81) check.click(119, 99) check.click(231, 119) check.click(239, 101)
        check.heard "Large.Click Large.Click Turned.Click Turned.Click"
        assert(not (check.click(105, 105) or check.click(205, 105) or check.click(229, 110)))""")
    assert near(run.picture[105, 10], [128, 0, 0])
    expected = numpy.zeros((240, 320), bool)
    expected[80:100, 80:120] = expected[100:120, 230:240] = True
    assert numpy.array_equal(run.picture[:, :, 0] > 150, expected)


def test_only_a_list_s_rows_take_the_look_of_rows(game):
    layout = """<Column Name="Page" Style="Page" Dimension="0 0 100 100"/>
        <List X="150" Width="100"><Label Name="Row" Text="甲"/><Panel Name="Box" Height="20"/></List>"""
    plain = game.play(layout)
    for name, steps, differs in [("Page", 'check.hover "Page"', False), ("Row", 'check.hover "Row"', True),
                                 ("Box", 'check.hover "Box"', True),
                                 ("Row", 'find("Row"):parent().SelectedIndex = 1', True)]:
        change = abs(game.play(layout, enter=steps).crop(name) - plain.crop(name)).mean()
        assert (change > 3) == differs, steps
