package arcade.games.bricks;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Palette;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.api.Text;
import java.util.List;

/** The pictures of all but the bricks. Those in shades of white are tinted when they are drawn. */
final class Art {
    /** Plain, and then two frames on fire. A small terminal shows it as a half block, which moves more finely than text. */
    static final Sprite BALL = Sprite.of("ball", 0, 0);

    static final Sprite BOLT = Sprite.of("bolt", 0, 0).withGlyph(Glyph.of("│", Color.PINK));

    /** The paddle's left end: two frames, and then two with a cannon. It sticks out above the paddle. */
    static final Sprite TIP = Sprite.of("tip", 0, 0);

    static final int TIP_RISE = 4;

    /** One column of the paddle's middle, to be stretched. */
    static final Sprite SHAFT = Sprite.of("shaft", 0, 0);

    /** The plate on each of two paddles, with a frame for each player. */
    static final Sprite NUMBER = Sprite.of("number", 0, 0);

    /** An upright length of the frame, a lamp, and a level length. */
    static final Sprite PIPE = Sprite.of("pipe", 0, 0);

    static final Sprite FLOOR = Sprite.of("floor", 0, 0);
    static final int CAPSULE_FRAMES = 4;

    private static final Sprite CAPSULE = Sprite.of("capsule", 0, 0);

    private static final String BALL_ROWS = """
            ..wwww..
            .wwwwww.
            wwwwwwwl
            wwwwwwwl
            wwwwwwwl
            wwwwwwll
            .wwwwll.
            ..llll..
            """;

    private static final String TIP_ROWS = """
            ..11............
            ..22............
            .3223...........
            .3223...........
            ...tttttttttttnl
            .ttyyyyyyyyyyynw
            tyoooooooooooonw
            tooooo**o**o**nl
            ooooo**o**o**onl
            ooooo**o**o**onc
            Oooooo**o**o**nC
            OOoooooooooooonl
            .OOOOOOOOOOOOOne
            ...RRRRRRRRRRRns
            """;

    private static final String ONE_ROWS = """
            nnnnnnnn
            nnnwwnnn
            nnwwwnnn
            nnnwwnnn
            nnnwwnnn
            nnnwwnnn
            nnnwwnnn
            nnnwwnnn
            nnwwwwnn
            nnnnnnnn
            """;

    private static final String TWO_ROWS = """
            nnnnnnnn
            nnwwwwnn
            nwwnnwwn
            nnnnnwwn
            nnnnwwnn
            nnnwwnnn
            nnwwnnnn
            nwwnnnnn
            nwwwwwwn
            nnnnnnnn
            """;

    private static final String CAPSULE_ROWS = """
            .....##############.....
            ...##++++++++++++++##...
            ..#++++++++++++++++++#..
            .#1++################4#.
            .#1+#################4#.
            #11##################44#
            #12##################34#
            #22##################33#
            #22##################33#
            #23##################23#
            #33##################22#
            .#3##################2#.
            .-4##################1-.
            ..--################--..
            ...------------------...
            .....--------------.....
            """;

    private static final String LAMP_ROWS = """
            .llllllllllllll.
            lwwwwwwwwwwwwwes
            lweeeeeeeeeeeees
            lweeessssssseees
            lweesslllllssees
            lwesslwwwwwlsses
            lweslwwwwwwwlses
            lweslwwwwwwwlses
            lweslwwwwwwwlses
            lweslwwwwwwwlses
            lwesslwwwwwlsses
            lweesslllllssees
            lweeessssssseees
            lweeeeeeeeeeeees
            lessssssssssssss
            .ssssssssssssss.
            """;

    private static final String FLOOR_ROWS = """
            .......##.......
            ......#..#......
            .....#....#.....
            ....#......#....
            ...#........#...
            ..#..........#..
            .#............#.
            #......##......#
            #......##......#
            .#............#.
            ..#..........#..
            ...#........#...
            ....#......#....
            .....#....#.....
            ......#..#......
            .......##.......
            """;

    private static final String PIPE_SECTION = "nsellwleeeeesssn";

    private Art() {}

    static List<Resource> resources() {
        Palette white = shades(Color.WHITE.mix(Color.SILVER, 0.3));
        String bare = TIP_ROWS.replace('1', '.').replace('2', '.').replace('3', '.');
        String armed = TIP_ROWS.replace('1', 'p').replace('2', 'r').replace('3', 'l');
        return List.of(
                Resource.picture(
                        BALL.path(),
                        BALL_ROWS,
                        BALL_ROWS.replace('w', 'y').replace('l', 'o'),
                        BALL_ROWS.replace('w', 't').replace('l', 'y')),
                Resource.picture(BOLT.path(), ".ww.\n" + "pwwp\n".repeat(5) + "rppr\n".repeat(3) + ".rr.\n".repeat(3)),
                Resource.picture(
                        TIP.path(),
                        bare.replace('*', 'y'),
                        bare.replace('*', 't'),
                        armed.replace('*', 'r'),
                        armed.replace('*', 'w')),
                Resource.picture(SHAFT.path(), stripes("lwwllcCles", 1)),
                Resource.picture(NUMBER.path(), ONE_ROWS, TWO_ROWS),
                Resource.picture(PIPE.path(), (PIPE_SECTION + "\n").repeat(16), LAMP_ROWS, stripes(PIPE_SECTION, 16)),
                Resource.picture(FLOOR.path(), white.with('x', Color.rgb(0xB8B8C8)), FLOOR_ROWS.replace('.', 'x')),
                Resource.picture(CAPSULE.path(), white, capsuleFrames()));
    }

    /** Returns a picture with a row of each colour. */
    private static String stripes(String colors, int width) {
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < colors.length(); i++) {
            rows.append(colors.substring(i, i + 1).repeat(width)).append('\n');
        }
        return rows.toString();
    }

    /** A dark band runs round the capsule's ends, so that it seems to roll. */
    private static String[] capsuleFrames() {
        String[] frames = new String[CAPSULE_FRAMES];
        for (int frame = 0; frame < CAPSULE_FRAMES; frame++) {
            frames[frame] = CAPSULE_ROWS;
            for (int band = 0; band < CAPSULE_FRAMES; band++) {
                frames[frame] = frames[frame].replace((char) ('1' + band), band == frame ? '-' : '#');
            }
        }
        return frames;
    }

    /** Returns the standard palette, with # for a colour, + for its light and - for its shade. */
    static Palette shades(Color color) {
        return Palette.STANDARD
                .with('#', color)
                .with('+', color.mix(Color.WHITE, 0.45))
                .with('-', color.mix(Color.NIGHT, 0.45));
    }

    /** Returns a capsule with its sign, at the origin. */
    static Group capsule(Power power, int frame) {
        String sign = sign(power);
        return Group.of(CAPSULE.withFrame(frame).withTint(color(power)), Text.of(sign, Text.CELL_WIDTH, 0, Color.NIGHT))
                .withGlyph(Glyph.of(String.join(sign, "(", ")"), Color.BLACK).withBackground(color(power)));
    }

    private static String sign(Power power) {
        return power == Power.LIFE ? "♥" : power.name().substring(0, 1);
    }

    static Color color(Power power) {
        return switch (power) {
            case MULTI -> Color.CYAN;
            case WIDE -> Color.SKY;
            case LASER -> Color.RED;
            case FIRE -> Color.ORANGE;
            case SLOW -> Color.VIOLET;
            case NET -> Color.LIME;
            case TINY -> Color.YELLOW;
            case LIFE -> Color.PINK;
        };
    }
}
