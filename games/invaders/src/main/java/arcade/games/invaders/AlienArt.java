package arcade.games.invaders;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.Sprite;
import java.util.ArrayList;
import java.util.List;

/** How one species looks, in two poses, and its bombs. */
record AlienArt(Color color, List<Sprite> poses, List<Sprite> bombs) {
    private static final List<Sprite> SLOW_BOMBS = bombs("slow-bomb", Color.CYAN, "●", "●");
    private static final List<Sprite> QUICK_BOMBS = bombs("quick-bomb", Color.ORANGE, "╱", "╲");
    private static final List<Sprite> AIMED_BOMBS = bombs("aimed-bomb", Color.MAGENTA, "▼", "▼");

    private static final AlienArt DRIFTER = of("drifter", Color.CYAN, "▟██▙\n╯╵╵╰", "▟██▙\n╰╵╵╯", SLOW_BOMBS);
    private static final AlienArt MOTH = of("moth", Color.ORANGE, "▙òó▟\n▘╹╹▝", "▄òó▄\n▀╹╹▀", QUICK_BOMBS);
    private static final AlienArt SEER = of("seer", Color.MAGENTA, "▞()▚\n▝▀▀▘", "▞<>▚\n▘▀▀▝", AIMED_BOMBS);
    private static final AlienArt CRAB = of("crab", Color.SILVER, "▙██▟\n/^^\\", "▙██▟\n|^^|", SLOW_BOMBS);
    private static final AlienArt BARE_CRAB = of("bare-crab", Color.RED, "▚..▞\n/^^\\", "▚..▞\n|^^|", SLOW_BOMBS);
    private static final AlienArt POD = of("pod", Color.LIME, "(██)\n ╯╰ ", "(██)\n ╰╯ ", QUICK_BOMBS);
    private static final AlienArt GHOST = of("ghost", Color.WHITE, "▟oo▙\n▀▘▀▘", "▟oo▙\n▝▀▝▀", QUICK_BOMBS);
    private static final AlienArt MENDER = of("mender", Color.YELLOW, "▐++▌\n ▀▀ ", "▐++▌\n'▀▀'", SLOW_BOMBS);
    private static final AlienArt LANCER = of("lancer", Color.SKY, "▜██▛\n \\/ ", "▜██▛\n || ", SLOW_BOMBS);

    private static AlienArt of(String name, Color color, String pose, String other, List<Sprite> bombs) {
        return new AlienArt(color, frames(name, color, pose, other), bombs);
    }

    private static List<Sprite> bombs(String name, Color color, String first, String second) {
        return frames(name, color.mix(Color.WHITE, 0.5), first, second);
    }

    private static List<Sprite> frames(String name, Color color, String first, String second) {
        return List.of(Art.sprite(name, 0, Glyph.of(first, color)), Art.sprite(name, 1, Glyph.of(second, color)));
    }

    static AlienArt of(Species species) {
        return switch (species) {
            case DRIFTER -> DRIFTER;
            case MOTH -> MOTH;
            case SEER -> SEER;
            case CRAB -> CRAB;
            case POD -> POD;
            case GHOST -> GHOST;
            case MENDER -> MENDER;
            case LANCER -> LANCER;
        };
    }

    /** Returns an alien as it is now, in one of its two poses. */
    static Sprite pose(Alien alien, int pose) {
        Sprite sprite =
                (alien.isCracked() ? BARE_CRAB : of(alien.species)).poses().get(pose);
        return alien.isFaded()
                ? sprite.withTint(Color.WHITE.withAlpha(48)).withGlyph(Glyph.of(" .. ", Color.GRAY))
                : sprite;
    }

    static Resource picture(Species species) {
        return of(species).picture(AlienShapes.of(species));
    }

    private Resource picture(List<String> halves) {
        return Art.mirrored(poses.get(0).path(), halves.get(0), halves.get(1));
    }

    static List<Resource> resources() {
        List<Resource> all = new ArrayList<>(List.of(
                BARE_CRAB.picture(AlienShapes.BARE_CRAB),
                Art.mirrored("slow-bomb", ".C\n..\n.c\n.c\ncw\ncw\ncw\n.c", "..\n.C\n..\n.c\ncc\nww\nww\n.c"),
                Resource.picture(
                        "quick-bomb",
                        "oo..\n.oo.\n..yy\n.yy.\nyy..\n.ww.\n..ww\n.ww.",
                        "..oo\n.oo.\nyy..\n.yy.\n..yy\n.ww.\nww..\n.ww."),
                Art.mirrored("aimed-bomb", "v.\nv.\nmm\nmp\nmw\npw\n.w\n.w", ".v\n.v\nmm\npw\npw\nmw\n.w\n.p")));
        for (Species species : Species.values()) {
            all.add(picture(species));
        }
        return all;
    }
}
