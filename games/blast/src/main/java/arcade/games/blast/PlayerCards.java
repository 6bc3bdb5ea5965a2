package arcade.games.blast;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import arcade.kit.show.Gauge;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The card beside each bomber's corner: who plays it, what it has won, and its powers. */
final class PlayerCards {
    private static final int WIDTH = 96;
    private static final int HEIGHT = 176;
    private static final int LINE = Text.CELL_HEIGHT;

    /** All that a card shows, so that it is laid out only when that changes. */
    private record Facts(Bomber.State state, String winnings, int reload, List<Integer> powers) {}

    private record Card(Facts facts, Drawable picture) {}

    private final @Nullable Card[] cards = new Card[Grid.CORNERS.size()];

    void draw(Canvas canvas, Mode mode) {
        for (Bomber bomber : mode.board().bombers) {
            List<Integer> powers = new ArrayList<>();
            for (Power power : Power.values()) {
                powers.add(bomber.loadout.count(power));
            }
            int reload = Gauge.lit(bomber.reloadLeft(), Bomber.GHOST_RELOAD, 6);
            Facts facts = new Facts(bomber.state(), mode.winnings(bomber), reload, powers);
            Card card = cards[bomber.seat];
            if (card == null || !card.facts().equals(facts)) {
                card = new Card(facts, layOut(mode, bomber, facts));
                cards[bomber.seat] = card;
            }
            canvas.add(card.picture());
        }
    }

    private static Drawable layOut(Mode mode, Bomber bomber, Facts facts) {
        Avatar avatar = Avatar.of(bomber);
        Color color = bomber.isAlive() ? avatar.color : Color.GRAY;
        int frame = bomber.isAlive() ? 0 : facts.state() == Bomber.State.GHOST ? Avatar.GHOST : Avatar.FALLEN;
        List<Drawable> parts = new ArrayList<>(List.of(
                Rect.of(4, 0, WIDTH - 8, HEIGHT, Color.NIGHT).withGlyph(Glyph.NONE),
                Rect.of(4, 0, WIDTH - 8, HEIGHT, color).withOutline(1).withGlyph(Glyph.NONE),
                Rect.of(4, 0, WIDTH - 8, LINE, color)
                        .withGlyph(Glyph.of(" ".repeat(10), color).withBackground(color)),
                centered(mode.label(bomber), 0, Color.BLACK),
                avatar.sprite(frame, mode.isPerson(bomber)).at(32, 2 * LINE - Avatar.OVERHANG),
                centered(facts.winnings(), 4, Color.YELLOW)));
        if (bomber.isAlive()) {
            addPowers(parts, bomber.loadout);
        } else if (facts.state() == Bomber.State.GHOST) {
            parts.add(centered("GHOST", 6, Color.SILVER));
            parts.add(centered(facts.reload() == 0 ? "BOMB READY" : Gauge.bar(6 - facts.reload(), 6), 7, avatar.color));
        } else {
            parts.add(centered("OUT", 6, Color.SILVER));
        }
        Cell corner = Grid.CORNERS.get(bomber.seat);
        int x = corner.column() == 0 ? 0 : Header.DEFAULT_WIDTH - WIDTH;
        return Group.of(parts).withOffset(x, corner.row() == 0 ? LINE : Header.DEFAULT_HEIGHT - HEIGHT);
    }

    private static void addPowers(List<Drawable> parts, Loadout loadout) {
        int row = 5;
        for (Power power : Power.values()) {
            String text = switch (power) {
                case BOMB -> "BOMBS " + loadout.bombs();
                case FIRE -> "FIRE  " + loadout.range();
                case SPEED -> "SPEED " + (1 + loadout.count(power));
                default -> loadout.has(power) ? power.name() : "";
            };
            if (!text.isEmpty()) {
                parts.add(Props.power(power).withScale(1).withGlyph(Glyph.NONE).at(6, row * LINE));
                parts.add(Text.of(text, 24, row++ * LINE, loadout.has(power) ? Color.WHITE : Color.SILVER));
            }
        }
    }

    private static Text centered(String text, int row, Color color) {
        return Text.of(text, WIDTH / 2, row * LINE, color).withAlign(Align.CENTER);
    }
}
