package arcade.games.invaders;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.kit.Canvas;
import arcade.kit.World;
import arcade.kit.show.Gauge;
import java.util.ArrayList;
import java.util.List;

/** Draws a {@link Battle}. The marching aliens and the shields are drawn anew only when they change. */
final class BattleView {
    private static final int BLAST_STEPS = 14;
    private static final int POWER_BAR = 5;

    private final Battle battle;
    private final Drawable scenery;
    private final List<Blast> blasts = new ArrayList<>();
    private Drawable shields = Group.of();
    private int shieldChanges;
    private Drawable marchers = Group.of();
    private int marchersDrawn;
    private int stridesDrawn;

    private record Blast(double x, double y, Color color, int from) {}

    BattleView(Battle battle) {
        this.battle = battle;
        scenery = Scenery.of(battle.level().plan().horizon());
    }

    /** Leaves a blast where an alien has died. */
    void mark(GameEvent event, int now) {
        blasts.removeIf(blast -> now - blast.from() >= BLAST_STEPS);
        boolean death = switch (event.kind()) {
            case ALIEN_SHOT, DIVER_SHOT, DIVER_CRASHED, SAUCER_SHOT, GUN_DESTROYED, BOSS_DESTROYED -> true;
            default -> false;
        };
        if (death) {
            Color color = event.species() == null
                    ? Color.RED
                    : AlienArt.of(event.species()).color();
            blasts.add(new Blast(event.x() - Alien.WIDTH / 2.0, event.y() - Alien.HEIGHT / 2.0, color, now));
        }
    }

    void draw(Canvas canvas, int now) {
        drawDefences(canvas, now);
        drawAliens(canvas);
        for (Blast blast : blasts) {
            int age = now - blast.from();
            if (age < BLAST_STEPS) {
                Sprite sprite = age < BLAST_STEPS / 2
                        ? Art.BLAST.get(0)
                        : Art.BLAST.get(1).withTint(blast.color());
                canvas.sprite(sprite, blast.x(), blast.y());
            }
        }
        World world = battle.world();
        battle.boss().ifPresent(boss -> BossArt.draw(canvas, boss, now));
        world.forEach(Beam.class, beam -> drawBeam(canvas, beam));
        for (Saucer saucer : world.all(Saucer.class)) {
            canvas.sprite(Art.SAUCER.get(now / 8 % 2), saucer.x(), saucer.y());
        }
        for (Capsule capsule : world.all(Capsule.class)) {
            canvas.sprite(Art.capsule(capsule.power), capsule.x(), capsule.y());
            canvas.text(Art.symbol(capsule.power), capsule.x() + Text.CELL_WIDTH, capsule.y(), Color.BLACK);
        }
        for (Shot shot : world.all(Shot.class)) {
            canvas.sprite(Art.shot(shot.power), shot.x(), shot.y());
        }
        for (Bomb bomb : world.all(Bomb.class)) {
            canvas.sprite(AlienArt.of(bomb.species).bombs().get(world.steps() / 6 % 2), bomb.x(), bomb.y());
        }
    }

    private void drawDefences(Canvas canvas, int now) {
        canvas.add(scenery);
        drawShields(canvas);
        for (Cannon cannon : battle.cannons()) {
            drawCannon(canvas, cannon, now);
        }
    }

    private void drawCannon(Canvas canvas, Cannon cannon, int now) {
        if (cannon.isWrecked()) {
            canvas.sprite(Art.WRECK.get(now / 6 % 2), cannon.x(), cannon.y());
            return;
        }
        if (!cannon.isProtected() || now % 12 < 8) {
            canvas.sprite(Art.cannon(cannon), cannon.x(), cannon.y());
        }
        if (battle.cannons().size() > 1) {
            canvas.centeredText("P" + cannon.player, cannon.centerX(), Battle.GROUND, Art.colorOf(cannon.player));
        }
        Power power = cannon.power();
        if (power != null) {
            // Beside the cannon, on the side that has room.
            String bar = power.name() + " "
                    + Gauge.bar(Gauge.lit(cannon.powerLeft(), Cannon.POWER_STEPS, POWER_BAR), POWER_BAR);
            int width = bar.length() * Text.CELL_WIDTH;
            boolean right = cannon.x() + Cannon.WIDTH + width <= Battle.WIDTH;
            canvas.text(bar, right ? cannon.x() + Cannon.WIDTH : cannon.x() - width, Battle.GROUND, Art.color(power));
        }
    }

    private static void drawBeam(Canvas canvas, Beam beam) {
        int x = Canvas.pixel(beam.x());
        for (int y = Canvas.pixel(beam.y()); y < Battle.GROUND; y += Text.CELL_HEIGHT) {
            canvas.add(Art.BEAM.get(beam.isLive() ? 1 : 0).at(x, y));
        }
    }

    private void drawAliens(Canvas canvas) {
        Formation formation = battle.formation();
        List<Alien> aliens = formation.aliens();
        int age = battle.world().steps();
        // They arrive one by one while the wave opens.
        int arrived = Math.min(aliens.size(), age * aliens.size() / (Battle.OPENING * 2 / 3));
        int marching = 0;
        for (int i = 0; i < arrived; i++) {
            Alien alien = aliens.get(i);
            int look = !alien.isMarching() ? 0 : alien.isFaded() || alien.isCracked() ? 1 : 2;
            marching = 31 * marching + 3 * alien.id() + look;
        }
        if (marching != marchersDrawn || formation.strides() != stridesDrawn) {
            marchersDrawn = marching;
            stridesDrawn = formation.strides();
            Canvas ranks = new Canvas();
            for (Alien alien : aliens.subList(0, arrived)) {
                if (alien.isMarching()) {
                    ranks.sprite(AlienArt.pose(alien, stridesDrawn % 2), alien.x(), alien.y());
                }
            }
            marchers = Group.of(ranks.drawables());
        }
        canvas.add(marchers);
        for (Alien alien : aliens) {
            if (!alien.isMarching()) {
                Sprite pose = AlienArt.pose(alien, age / 4 % 2);
                Glyph alert = Glyph.of(pose.glyph().orElseThrow().text(), Color.YELLOW);
                Sprite lit = alien.isAway() || age / 4 % 2 == 0 ? pose : pose.withTint(Color.RED);
                canvas.sprite(lit.withGlyph(alert), alien.x(), alien.y());
            }
        }
    }

    private void drawShields(Canvas canvas) {
        int changes = 0;
        for (Shield shield : battle.shields()) {
            changes += shield.changes();
        }
        if (changes != shieldChanges) {
            shieldChanges = changes;
            List<Drawable> all = new ArrayList<>();
            for (Shield shield : battle.shields()) {
                all.add(blocksOf(shield));
            }
            shields = Group.of(all);
        }
        canvas.add(shields);
    }

    private static Drawable blocksOf(Shield shield) {
        int[] cells = new int[Shield.COLUMNS * Shield.ROWS];
        for (int row = 0; row < Shield.ROWS; row++) {
            for (int column = 0; column < Shield.COLUMNS; column++) {
                boolean covered = row > 0 && shield.strength(column, row - 1) > 0;
                cells[row * Shield.COLUMNS + column] = switch (shield.strength(column, row)) {
                    case 0 -> TileMap.EMPTY;
                    case Shield.WHOLE -> covered ? 2 : 3;
                    default -> (column + row) % 2;
                };
            }
        }
        return TileMap.of(Canvas.pixel(shield.x()), Shield.TOP, Shield.COLUMNS, Art.BLOCKS, cells)
                .withTileSize(Shield.BLOCK, Shield.BLOCK);
    }
}
