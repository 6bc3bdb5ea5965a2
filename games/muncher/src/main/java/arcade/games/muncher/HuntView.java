package arcade.games.muncher;

import static arcade.kit.maze.MazeView.TILE;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.maze.Direction;
import arcade.kit.maze.MazeView;
import arcade.kit.maze.Walker;
import java.util.ArrayList;
import java.util.List;

/** Draws a hunt, and changes nothing in it. */
final class HuntView {
    /** The steps for which everyone stands still after a catch. */
    static final int CATCH_PAUSE = 36;

    /** The steps from a catch until the muncher has spun away. */
    static final int GONE = 90;

    /** The last steps of a fright or a fruit, in which it blinks. */
    static final int WARNING = 3 * Game.SECOND / 2;

    /** How far a creature sticks out of its cell on each side. */
    private static final int OVERHANG = 2;

    private static final int[] CHEW = {MuncherArt.SHUT, MuncherArt.AJAR, MuncherArt.WIDE, MuncherArt.AJAR};

    private final Hunt hunt;
    private final int player;
    private final RoomView room;
    private final MazeView<Tile> cells;
    private final Sprite fruit;
    private final Group margins;

    /** Takes the number to show on the muncher, or 0 for none. */
    HuntView(Hunt hunt, int player) {
        this.hunt = hunt;
        this.player = player;
        room = new RoomView(hunt.board());
        cells = room.cells();
        fruit = FoodArt.fruit(hunt.board().level().fruit());
        margins = Margins.of(hunt, player);
    }

    MazeView<Tile> cells() {
        return cells;
    }

    /** Draws it all. {@code ended} is the number of steps since the hunt ended, and negative until then. */
    void draw(Canvas canvas, int now, int ended) {
        boolean dark = hunt.board().level().room().isDark() && hunt.frightSteps() == 0 && ended < 0;
        boolean won = ended >= 0 && !hunt.isCaught();
        canvas.add(margins);
        if (dark) {
            canvas.add(room.wallsAround(hunt.muncher().cell()));
        } else {
            canvas.add(room.walls());
        }
        if (won && ended < Game.SECOND && ended / 12 % 2 == 0) {
            canvas.add(room.flash());
        }
        room.drawContents(canvas, now);

        List<Drawable> creatures = new ArrayList<>();
        if (!won && ended < CATCH_PAUSE) {
            addPrize(creatures, now);
            for (Ghost ghost : hunt.ghosts()) {
                addGhost(creatures, ghost, now, dark);
            }
            Baron baron = hunt.baron();
            if (baron != null) {
                addBaron(creatures, baron, now);
            }
        }
        addMuncher(creatures, now, ended);
        canvas.add(Group.of(creatures).withClip(room.bounds()));
    }

    void drawGetSet(Canvas canvas) {
        canvas.centeredText(
                "GET SET!", Header.DEFAULT_WIDTH / 2.0, cells.y(hunt.board().plate()), Color.YELLOW);
    }

    private static boolean blinks(int stepsLeft) {
        return stepsLeft < WARNING && stepsLeft / 12 % 2 == 1;
    }

    private void addPrize(List<Drawable> creatures, int now) {
        Prize prize = hunt.prize();
        if (!prize.isOut() || blinks(prize.stepsLeft())) {
            return;
        }
        int x = cells.x(prize.walker());
        int y = cells.y(prize.walker());
        if (prize.hasMouse()) {
            creatures.add(fruit.withGlyph(Glyph.NONE).at(x, y - 7));
            creatures.add(FittingArt.mouse(prize.walker().facing() == Direction.LEFT, now)
                    .at(x - OVERHANG, y + 6));
        } else {
            creatures.add(fruit.at(x, y - now / 15 % 2));
        }
    }

    private void addGhost(List<Drawable> creatures, Ghost ghost, int now, boolean dark) {
        GhostArt art = GhostArt.of(ghost.personality());
        Walker walker = ghost.walker();
        boolean penned = ghost.state() == Ghost.State.PENNED;
        int sway = now / (ghost.isFurious() ? 4 : 10) % 2;
        int x = cells.x(walker) - OVERHANG;
        int y = cells.y(walker) - OVERHANG + (penned ? Math.abs(now / 6 % 8 - 4) - 2 : 0);
        Direction facing = penned ? Direction.ALL.get((now / 40 + walker.cell().column()) % 4) : walker.facing();
        if (ghost.state() == Ghost.State.EYES) {
            creatures.add(GhostArt.bareEyes(facing).at(x, y));
        } else if (ghost.isFrightened()) {
            creatures.add(GhostArt.jelly(blinks(hunt.frightSteps()), sway, ghost.player())
                    .at(x, y));
        } else if (dark
                && RoomView.darkness(walker.nearestCell(), hunt.muncher().cell()) == 2) {
            creatures.add(GhostArt.GLINT.at(x, y));
        } else {
            creatures.add(art.body(facing, sway, ghost.player()).at(x, y));
            creatures.add(GhostArt.eyes(facing).at(x, y));
        }
        addNumber(creatures, ghost.player(), x, y, art.color());
    }

    /** A small terminal has the number in the creature's own characters. */
    private void addNumber(List<Drawable> creatures, int number, int x, int y, Color color) {
        if (number > 0) {
            creatures.add(Rect.of(x + 5, y - 11, 10, 10, color).withGlyph(Glyph.NONE));
            creatures.add(Text.of(Integer.toString(number), x + 8, y - 10, Color.BLACK)
                    .withSmallFont()
                    .withGlyph(Glyph.NONE));
        }
    }

    private void addBaron(List<Drawable> creatures, Baron baron, int now) {
        int x = room.bounds().x() + Canvas.pixel(baron.column() * TILE) - 12;
        int y = room.bounds().y() + Canvas.pixel(baron.row() * TILE) - 12;
        int sway = now / 14 % 2;
        Direction facing = hunt.muncher().walker().column() < baron.column() ? Direction.LEFT : Direction.RIGHT;
        if (baron.state() == Baron.State.FRIGHTENED) {
            creatures.add(GhostArt.hugeJelly(blinks(hunt.frightSteps()), sway).at(x, y));
        } else if (baron.state() == Baron.State.HUNTING) {
            creatures.add(GhostArt.baron(facing, sway).at(x, y));
            creatures.add(GhostArt.eyes(facing).withScale(2).at(x, y));
        } else {
            creatures.add(GhostArt.restingBaron(sway).at(x, y));
        }
    }

    private void addMuncher(List<Drawable> creatures, int now, int ended) {
        Walker walker = hunt.muncher().walker();
        int x = cells.x(walker) - OVERHANG;
        int y = cells.y(walker) - OVERHANG;
        if (ended < 0) {
            int jaw = walker.isMoving() ? CHEW[now / 3 % CHEW.length] : MuncherArt.AJAR;
            creatures.add(MuncherArt.chewing(walker.facing(), jaw).at(x, y));
            addNumber(creatures, player, x, y, Color.LIME);
        } else if (!hunt.isCaught()) {
            Direction facing = ended / 20 % 2 == 0 ? Direction.RIGHT : Direction.LEFT;
            creatures.add(MuncherArt.chewing(facing, MuncherArt.WIDE).at(x, y - Math.abs(ended / 2 % 10 - 5)));
        } else if (ended < GONE) {
            double gone = Math.max(0, ended - CATCH_PAUSE) / (double) (GONE - CATCH_PAUSE);
            Sprite dazed = MuncherArt.dazed(gone);
            int inset = (int) ((1 - dazed.scaleX()) * (TILE / 2.0 + OVERHANG));
            creatures.add(dazed.at(x + inset, y + inset));
        }
    }
}
