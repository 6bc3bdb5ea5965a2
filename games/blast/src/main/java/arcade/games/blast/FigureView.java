package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Draws the bombers and monsters of one step, the lower in front. */
final class FigureView {
    private static final Color FAINT = Color.WHITE.withAlpha(150);

    private final Canvas canvas;
    private final Mode mode;
    private final Board board;
    private final int steps;

    FigureView(Canvas canvas, Mode mode, int steps) {
        this.canvas = canvas;
        this.mode = mode;
        this.steps = steps;
        board = mode.board();
    }

    void draw() {
        List<Figure> figures = new ArrayList<>(board.monsters);
        // People come last, so that on one row the computer's bombers never hide them.
        for (int seat = board.bombers.size() - 1; seat >= 0; seat--) {
            figures.add(board.bombers.get(seat));
        }
        figures.sort(Comparator.comparingDouble(figure -> figure.walker.row()));
        for (Figure figure : figures) {
            int x = BoardView.x(figure.walker.column());
            int y = BoardView.y(figure.walker.row());
            if (figure instanceof Bomber bomber) {
                drawBomber(bomber, x, y);
            } else if (figure instanceof Monster monster) {
                drawMonster(monster, x, y);
            }
        }
    }

    private void drawBomber(Bomber bomber, int x, int y) {
        Avatar avatar = Avatar.of(bomber);
        boolean person = mode.isPerson(bomber);
        int top = y - Avatar.OVERHANG;
        switch (bomber.state()) {
            case DOWN -> drawFall(avatar.sprite(Avatar.FALLEN, person), bomber, x, top);
            case GHOST ->
                canvas.sprite(avatar.sprite(Avatar.GHOST, person).withTint(FAINT), x, top - steps / 20 % 2 * 2);
            case ALIVE -> {
                canvas.sprite(Props.SHADOW, x, y);
                if (bomber.loadout.has(Power.SHIELD)) {
                    canvas.sprite(Props.BUBBLE, x - 6, y - 10);
                }
                drawLiving(bomber, avatar, x, top);
                if (person) {
                    drawTag(bomber, avatar, x, top);
                }
            }
        }
    }

    private void drawLiving(Bomber bomber, Avatar avatar, int x, int top) {
        boolean playing = mode.phase() == Mode.Phase.PLAY;
        boolean cheering = mode.phase() == Mode.Phase.OUTRO;
        Direction facing = playing ? bomber.facing() : Direction.DOWN;
        int stride = cheering || (playing && bomber.walker.isMoving()) ? 1 + steps / 7 % 2 : 0;
        Sprite sprite = avatar.sprite(Avatar.frame(facing, stride), mode.isPerson(bomber))
                .withFlip(facing == Direction.LEFT, false);
        canvas.sprite(playing ? blinking(sprite, bomber) : sprite, x, top - (cheering ? 2 * (stride - 1) : 0));
    }

    /** A person's number rides above the head, and before a round an arrow points to it. */
    private void drawTag(Bomber bomber, Avatar avatar, int x, int top) {
        String name = "P" + (bomber.seat + 1);
        if (mode.phase() == Mode.Phase.INTRO) {
            boolean left = bomber.cell().column() == 0;
            int nudge = steps / 15 % 2 * 8;
            int tagX = left ? x + BoardView.TILE + nudge : x - BoardView.TILE - 8 - nudge;
            canvas.rect(tagX, top + Avatar.OVERHANG, 40, Text.CELL_HEIGHT, avatar.color);
            canvas.text(left ? "◄ " + name : " " + name + " ►", tagX, top + Avatar.OVERHANG, Color.BLACK);
        } else {
            canvas.add(Rect.of(x + 10, top - 8, 11, 9, Color.NIGHT).withGlyph(Glyph.NONE));
            canvas.add(
                    Text.of(name, x + 12, top - 8, avatar.color).withSmallFont().withGlyph(Glyph.NONE));
        }
    }

    private void drawMonster(Monster monster, int x, int y) {
        int overhang = MonsterArt.overhang(monster.species);
        int stride = steps * 2 / monster.pace() % 2;
        Sprite sprite = MonsterArt.sprite(monster.species, stride, monster.health() < monster.species.health);
        if (!monster.isAlive()) {
            drawFall(sprite.withGlyph(Glyph.of("xx", Color.WHITE)), monster, x - overhang / 2, y - overhang);
            return;
        }
        canvas.sprite(Props.SHADOW, x, y);
        canvas.sprite(blinking(sprite, monster), x - overhang / 2.0, y - overhang - 2 * stride);
        if (monster.isChasing()) {
            canvas.text("!", x + 12, y - Text.CELL_HEIGHT, Color.YELLOW);
        }
    }

    /** One that cannot be harmed fades twice a second, and never vanishes. */
    private Sprite blinking(Sprite sprite, Figure figure) {
        if (!figure.isSafe() || steps / 15 % 2 == 0) {
            return sprite;
        }
        Glyph glyph = sprite.glyph().orElseThrow();
        return sprite.withTint(FAINT)
                .withGlyph(Glyph.of(glyph.text(), Color.WHITE).withBackground(Color.TEAL));
    }

    /** It jumps, turns over and fades. */
    private void drawFall(Sprite sprite, Figure figure, int x, int y) {
        int age = board.now() - figure.downAt;
        if (age < Board.FALL_STEPS) {
            int left = Board.FALL_STEPS - age;
            Sprite turned = sprite.withRotation(age * 9).withTint(Color.WHITE.withAlpha(20 * left));
            canvas.sprite(turned, x, y - age * left / 24.0);
        }
    }
}
