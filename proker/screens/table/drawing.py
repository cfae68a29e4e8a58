"""Draws the main screen."""

from fractions import Fraction

from proker.poker import rules
from proker.poker.game import Game
from proker.poker.variants import JACKS
from proker.screens.app import WINDOW, App
from proker.screens.table import lesson, many_lines, riches
from proker.screens.table import scene as layout
from proker.screens.table.gold import cover_with_gold
from proker.screens.table.scene import Scene
from proker.solver.one_hand import Hold
from proker.solver.tallies import tallies_of
from proker.words import figures
from proker.words import play as words
from proker.words.coach import ACCURACY
from proker.words.menus import COACH
from shared.art.lettering import draw_large_text
from shared.art.pixels import paint
from shared.cards import Card
from shared.console import Console
from shared.screen import colours, keys
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import BLACK, BLUE, CYAN, GREY, RED, WHITE, YELLOW, Style
from shared.widgets.card import draw_card

_SLATE = colours.rgb(28, 28, 40)
_LIT = Style(BLACK, YELLOW)


def draw(app: App, scene: Scene) -> None:
    console = app.console
    holds = app.rank(scene.dealt) if scene.dealt else []
    console.fill()
    _draw_menu_bar(app)
    _draw_gadgets(app, scene)
    if scene.is_practice:
        console.forget_buttons()
    _draw_categories(app, scene, holds)
    said = " ".join(app.say(*part) for part in app.news or scene.prompt)
    console.write(layout.BLUE_LINE.top, 1, said[:80].center(80), Style(WHITE, BLUE))
    marks = holds[0].mask if scene.choosing and app.preferences.show_best else 0
    _draw_cards(app, scene, marks if scene.marks is None else scene.marks)
    if not scene.at_stake:
        lesson.draw(app, scene)
    if app.offered and scene.at_bet:
        _draw_offer(app, app.offered)
    _draw_riches(app)
    _draw_buttons(app, scene)
    _draw_status(app, scene.hand_number)
    console.focus = layout.BLUE_LINE.top, 1 + max(0, 80 - len(said)) // 2


def _draw_menu_bar(app: App) -> None:
    console, game = app.console, app.game
    console.fill(Area(1, 1, 1, 80), WINDOW)
    for menu in layout.MENUS:
        after = console.write(1, menu.area.left + 1, app.say(menu.label), WINDOW)
        console.write(1, after + 1, menu.function_key.strip("<>"), Style(RED, GREY))
        console.button(menu.area, menu.function_key)
    variant = game.table.variant
    title = "P R O K E R" if variant is JACKS else variant.title
    title = f"{game.machine.name if game.machine else title} "[:28]
    console.write(1, 81 - len(title), title, Style(BLUE, GREY))


def _category_table(app: App) -> Area:
    """Where the categories go. More than fourteen take a row from the gadgets."""
    usual = layout.CATEGORY_TABLE
    if len(app.game.table.pays) < 3 * usual.height:
        return usual
    return usual._replace(top=usual.top - 1, height=usual.height + 1)


def _draw_gadgets(app: App, scene: Scene) -> None:
    for area, function_key, _, label, setting in layout.GADGETS:
        area = area._replace(height=_category_table(app).top - area.top)
        is_on = setting in (_view(app, scene), app.preferences.notation)
        paper = CYAN if is_on else BLUE
        app.console.fill(area, Style(WHITE, paper))
        app.console.centre(area.top, app.say(label), Style(BLACK if is_on else WHITE, paper), area)
        key_name = function_key.strip("<>")
        if area.height > 1:
            app.console.centre(area.bottom, key_name, Style(BLUE if is_on else CYAN, paper), area)
        if not is_on:
            app.console.button(area, function_key)


def _view(app: App, scene: Scene) -> str:
    return rules.PAYOFFS if scene.hides_odds else app.preferences.view


def _figures(app: App, scene: Scene, holds: list[Hold]) -> list[str]:
    game, view = app.game, _view(app, scene)
    if view == rules.PAYOFFS:
        pays = [*game.table.per_coin, Fraction(1)]
        wins = [app.say(app.money(pay * game.bet)) for pay in pays]
        if len(pays) > 10:  # three columns leave room for one figure
            return wins
        return [
            f"x{figures.pay(pay, app.french)} {win:>7}" for pay, win in zip(pays, wins, strict=True)
        ]
    counts = (
        next((hold.counts for hold in holds if hold.mask == scene.hold), None)
        or tallies_of(game.table.variant).dealt()
    )
    if view == rules.HISTORY:
        counts = tuple(game.results)
    out_of = sum(counts) * (game.table.coins if view == rules.VALUE else 1)
    return [
        figures.written(amount, out_of, app.preferences.notation, app.french)
        for amount in figures.amounts(view, counts, game.table.pays)
    ]


def _draw_categories(app: App, scene: Scene, holds: list[Hold]) -> None:
    console, table = app.console, _category_table(app)
    console.fill(table, Style(GREY, _SLATE))
    sums = {rules.VALUE: words.EXPECTED, rules.PAYOFFS: words.YOUR_BET}
    view, categories = _view(app, scene), app.game.table.variant.categories
    width = 40 if len(categories) < 10 else 26
    total = sums.get(view, words.ANY_WIN)
    if view == rules.VALUE and not scene.dealt:
        total = words.NO_DRAW if width == 40 else words.NO_DRAW_SHORT
    labels = [*(it.words if width == 40 else it.short for it in categories), total]
    made = {scene.category, *(line.category for line in scene.drawn)} - {len(categories)}
    for number, figure in enumerate(_figures(app, scene, holds)):
        row, left = table.top + number % table.height, 2 + width * (number // table.height)
        is_zero, is_total = not figure.split("/")[0].strip("0.,%"), number == len(categories)
        ink = YELLOW if is_total else colours.DARK_GREY if is_zero else colours.LIGHT_GREEN
        name_style = Style(YELLOW if is_total else GREY, _SLATE)
        figure_style = Style(ink, _SLATE)
        if number in made:
            name_style = figure_style = _LIT
        room = 37 if width == 40 else 25
        name = app.say(labels[number])[: max(0, room - 2 - len(figure))]
        console.write(row, left, f" {name:{room}}", name_style)
        console.write(row, left + room - len(figure), figure, figure_style)


def _draw_card(console: Console, area: Area, card: Card | None, wild: int = 0) -> None:
    is_wild = card is not None and card.rank == wild
    draw_card(console, area._replace(height=area.height - 1), card, is_wild=is_wild)


def _draw_cards(app: App, scene: Scene, marks: int) -> None:
    console = app.console
    if scene.at_stake:
        _draw_risk(app, scene)
        return
    if scene.lines > 1:
        many_lines.draw(app, scene, marks)
        return
    for place, (area, card) in enumerate(zip(layout.CARDS, scene.cards, strict=True)):
        _draw_card(console, area, card, app.game.table.variant.wild)
        is_held = scene.hold >> place & 1 and card is not None
        label = f"{place + 1} {card.label}" if card else ""
        if is_held:
            label = f"{label:5} {app.say(words.HELD)}"
        style = (_LIT if scene.choosing else Style(YELLOW)) if is_held else Style(GREY)
        console.write(area.bottom, area.left, label.ljust(area.width), style)
        if is_held and scene.choosing:
            for column, edge in ((area.left - 1, "▐"), (area.right + 1, "▌")):
                console.fill(area._replace(left=column, width=1), Style(YELLOW), edge)
        if marks >> place & 1:
            console.write(
                area.bottom, area.right, "X", style._replace(fg=RED if is_held else WHITE)
            )
        if scene.takes_card_clicks:
            console.button(area, str(place + 1))


def _draw_risk(app: App, scene: Scene) -> None:
    console = app.console
    for area, card in zip(layout.CARDS, scene.cards, strict=False):
        _draw_card(console, area, card)
        note = f" {app.say(words.TO_BEAT)}" if area == layout.CARDS[0] else ""
        console.centre(area.bottom, card.label + note if card else "?", Style(GREY), area)
    panel = Area(11, 35, 8, 42)
    console.box(panel, Style(YELLOW), SINGLE, app.say(words.AT_STAKE))
    amount = app.say(app.money(scene.at_stake))
    if len(amount) <= 9:
        draw_large_text(console, panel.inset(2, 1), amount, Style(YELLOW))
    else:
        console.centre(panel.top + 3, amount, Style(YELLOW), panel)


def _draw_offer(app: App, last: Game) -> None:
    console, area = app.console, layout.OFFER
    console.box(area, WINDOW, title=app.say(words.LAST_GAME))
    facts = app.say(
        words.OFFER, last.hands + 1 if last.is_dealt else last.hands, app.money(last.money)
    )
    name = last.machine.name if last.machine else last.table.name
    console.centre(area.top + 2, name[: area.width - 2], WINDOW, area)
    console.centre(area.top + 3, facts[: area.width - 2], WINDOW, area)
    console.centre(area.top + 4, app.say(words.CONTINUE), Style(RED, GREY), area)
    console.button(area, keys.SPACE)


def _draw_riches(app: App) -> None:
    console, area, money = app.console, layout.RICHES, app.game.money
    if money < 0:
        console.write(
            area.top + 1,
            area.left + 2,
            app.say(words.OWED, app.money(-money)),
            Style(colours.LIGHT_RED),
        )
        return
    paint(console, area.top, area.left, riches.heap(int(money), area.width))
    cover_with_gold(console, area, int(money))
    if (bars := money // riches.BULLION_VALUE) > riches.MOST_BARS:
        console.write(area.top, area.left, f"x{bars}", Style(YELLOW))


def _draw_buttons(app: App, scene: Scene) -> None:
    for area, (pressed, name, label) in layout.placed(scene.buttons):
        key = name if isinstance(name, str) else app.say(name)
        paper = colours.GREEN if area.top == layout.BUTTONS.top else BLUE
        app.console.fill(area, Style(WHITE, paper))
        after = app.console.write(area.top, area.left + 1, key, Style(YELLOW, paper))
        app.console.write(area.top, after + 1, app.say(*label), Style(WHITE, paper))
        app.console.button(area, pressed)


def _draw_status(app: App, hand_number: int) -> None:
    game, say = app.game, app.say
    limit = f"/{game.rules.hands}" if game.rules.hands else ""
    share_won = Fraction(game.hands_won, sum(game.results) or 1)
    bet = (f"{game.lines} x " if game.lines > 1 else "") + say(app.money(game.bet))
    won = say(words.SHARE_WON, app.percent(share_won, 1))
    risk = say(words.RISK_WINNINGS, app.money(game.risk_winnings, signed=True))
    hand = say(words.HAND_NUMBER, f"{hand_number}{limit}")
    parts = [hand, won, say(words.MONEY, app.money(game.money)), risk, say(words.BET, bet)]
    if app.preferences.coach:
        share = app.percent(Fraction(game.graded_right, game.graded or 1), 1)
        parts.insert(2, say(ACCURACY, share) if game.graded else say(COACH))
    for spare in (risk, won) if game.rules.risk == rules.NO_RISK else (won, risk):
        if (game.machine and spare == risk) or len("  ".join(parts)) > 78:
            parts.remove(spare)
    gap = max(1, (78 - sum(map(len, parts))) // (len(parts) - 1))
    app.console.write(layout.STATUS_ROW, 2, (" " * gap).join(parts)[:79], Style(WHITE))
