package arcade.games.blast;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.ArrayList;
import java.util.List;

/** The closing scene: the podium of a match, or the ending of the hunt. */
final class Finale {
    static final int MATCH_STEPS = 2 * Game.SECOND;
    static final int HUNT_STEPS = 9 * Game.SECOND;

    private static final int WIDTH = Header.DEFAULT_WIDTH;
    private static final int GROUND = 320;
    private static final int TILE = BoardView.TILE;

    /** A bomber on a stack of boxes. */
    private record Stand(Bomber bomber, int boxes, boolean cheers) {}

    private final Mode mode;
    private final Text title;
    private final List<String> lines;
    private final List<Stand> stands;
    private final boolean ending;
    private int age;

    private Finale(Mode mode, Text title, List<String> lines, List<Stand> stands) {
        this.mode = mode;
        this.title = title;
        this.lines = lines;
        this.stands = stands;
        ending = mode instanceof Hunt;
    }

    /** Takes the bombers with the most wins first. Each stands on a box for each win. */
    static Finale ofMatch(Battle battle, List<Bomber> ranked, boolean drawn) {
        Bomber first = ranked.get(0);
        List<Stand> stands = new ArrayList<>();
        for (int place : new int[] {2, 0, 1, 3}) {
            stands.add(new Stand(ranked.get(place), battle.wins(ranked.get(place).seat), place == 0 && !drawn));
        }
        Text title = drawn
                ? title("A DRAWN MATCH", Color.WHITE)
                : title(Avatar.of(first).name + " WINS!", Avatar.of(first).color);
        return new Finale(battle, title, drawn ? List.of() : List.of(battle.label(first)), stands);
    }

    static Finale ofHunt(Hunt hunt, int bonus) {
        List<Stand> stands = hunt.board().bombers.stream()
                .map(bomber -> new Stand(bomber, 1, true))
                .toList();
        List<String> lines = List.of(
                "The king has gone cold, and his monsters are going home.",
                "There was powder left over for fireworks.",
                "BONUS FOR LIVES " + bonus);
        return new Finale(hunt, title("THE FURNACE IS OUT", Color.YELLOW), lines, stands);
    }

    private static Text title(String text, Color color) {
        return Text.of(text, WIDTH / 2, 48, color).withScale(3).withAlign(Align.CENTER);
    }

    void step(BlastGame game) {
        if (age % NightSky.FIREWORK_INTERVAL == 0) {
            game.playAt(
                    NightSky.fireworkX(age),
                    Sound.play(Sounds.BLAST).withPitch(2).withVolume(0.3));
        }
        age++;
    }

    /** Says whether the ending's tune plays, which stops for the last jingle. */
    boolean hasMusic() {
        return ending && age < HUNT_STEPS;
    }

    void draw(Canvas canvas) {
        NightSky.draw(canvas, age);
        List<Sprite> lawn = List.of(Scenery.floor(Theme.GARDEN, false));
        canvas.add(TileMap.of(0, GROUND, WIDTH / TILE, lawn, new int[2 * WIDTH / TILE])
                .withTileSize(TILE, TILE));
        canvas.add(title);
        for (int i = 0; i < lines.size(); i++) {
            canvas.centeredText(lines.get(i), WIDTH / 2.0, 112 + i * Text.CELL_HEIGHT, Color.CREAM);
        }
        for (int i = 0; i < stands.size(); i++) {
            drawStand(canvas, stands.get(i), WIDTH / 2 + (2 * i + 1 - stands.size()) * 48);
        }
        if (ending) {
            int x = age * 3 / 2;
            for (Species species : Species.values()) {
                canvas.sprite(MonsterArt.sprite(species, age / 12 % 2, false), x, 352 - MonsterArt.overhang(species));
                x -= 64;
            }
        }
    }

    private void drawStand(Canvas canvas, Stand stand, int centerX) {
        int top = GROUND;
        for (int box = 0; box < stand.boxes(); box++) {
            top -= TILE;
            canvas.sprite(Scenery.box(), centerX - TILE, top);
            canvas.sprite(Scenery.box(), centerX, top);
        }
        int phase = age % 30;
        int jump = stand.cheers() ? phase * (30 - phase) / 14 : 0;
        Avatar avatar = Avatar.of(stand.bomber());
        Sprite sprite = avatar.sprite(stand.cheers() ? 1 + age / 30 % 2 : 0, mode.isPerson(stand.bomber()));
        canvas.sprite(sprite.withScale(3), centerX - 24, top - 59 - jump);
        canvas.centeredText(mode.label(stand.bomber()), centerX, GROUND, avatar.color);
    }
}
