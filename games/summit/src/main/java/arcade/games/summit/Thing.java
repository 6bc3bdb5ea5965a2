package arcade.games.summit;

import arcade.kit.animation.Ease;
import arcade.kit.formats.MapObject;
import arcade.kit.formats.MapProperties;
import java.util.Locale;

/**
 * An object of a level. It never changes: where it is, and whether it is there, follow from the time and from its age,
 * which is the steps since the climber last set it off.
 *
 * @param home its box at the start of its path
 * @param link for a key its id, and for a gate the id of its key
 * @param text a sign's words
 */
record Thing(Kind kind, Box home, Path path, int link, String text) {
    /** The age of a thing that has not been set off. */
    static final int UNTOUCHED = Integer.MAX_VALUE;

    /** The ages at which a slab gives way, and an icicle lets go. */
    static final int SLAB_FALLS = 32;

    static final int ICICLE_FALLS = 22;

    /** The age at which whatever fell, was knocked out or was used up is back. */
    static final int RETURNS = 180;

    static final int CLOUD_PERIOD = 200;
    static final int CLOUD_LASTS = 140;

    /** The steps of a pike's leap, which ends its period. */
    static final int LEAP = 70;

    /** The names are the objects' classes in Tiled, but for gems, which are tiles. */
    enum Kind {
        START,
        SIGN,
        LANTERN,
        FLAG,
        BEACON,
        GEM,
        STAR,
        KEY,
        GATE,
        FEATHER,
        TOADSTOOL,
        SLAB,
        CLOUD,
        LIFT,
        BEETLE,
        BAT,
        OWL,
        SAW,
        PIKE,
        ICICLE;

        /** Says whether it can be stood on. From below and from the sides it is passed through. */
        boolean isPlatform() {
            return this == SLAB || this == CLOUD || this == LIFT;
        }

        /** Says whether it stays set off after the climber has fallen. */
        boolean isKept() {
            return this == LANTERN || this == GEM || this == STAR || this == KEY || this == GATE;
        }
    }

    /** A straight way there and back, which takes a period and is a phase ahead at time 0. */
    record Path(double dx, double dy, int period, int phase) {
        static final Path NONE = new Path(0, 0, 1, 0);

        int beat(int time) {
            return (time + phase) % period;
        }

        boolean isOutbound(int time) {
            return 2 * beat(time) < period;
        }

        /** Returns the share of the way at a steady speed, from 0 to 1. */
        double share(int time) {
            return 1 - Math.abs(1 - 2.0 * beat(time) / period);
        }
    }

    /** Reads a rectangle, or a line along which the thing's centre moves. */
    static Thing of(MapObject object) {
        Kind kind = Kind.valueOf(object.type().toUpperCase(Locale.ROOT));
        MapProperties properties = object.properties();
        int period = properties.integer("period", CLOUD_PERIOD);
        int phase = properties.integer("phase", 0);
        Box home = new Box(object.x(), object.y(), object.width(), object.height());
        Path path = new Path(0, 0, period, phase);
        if (object.shape() == MapObject.Shape.POLYLINE) {
            MapObject.Point from = object.points().get(0);
            MapObject.Point to = object.points().get(1);
            path = new Path(to.x() - from.x(), to.y() - from.y(), period, phase);
            home = kind == Kind.LIFT ? Box.around(from.x(), from.y(), 48, 8) : Box.around(from.x(), from.y(), 12, 10);
        }
        return new Thing(kind, home, path, properties.integer("key", object.id()), properties.text("text", ""));
    }

    /** Returns the same with a way that leads straight down, for an icicle. */
    Thing falling(double distance) {
        return new Thing(kind, home, new Path(0, distance, 1, 0), link, text);
    }

    Box boxAt(int time, int age) {
        return switch (kind) {
            case BEETLE -> along(path.share(time));
            case LIFT, BAT, OWL, SAW -> along(Ease.IN_OUT.between(0, 1, path.share(time)));
            case PIKE -> {
                double leapt = Math.max(0, 1 - (double) (path.period() - path.beat(time)) / LEAP);
                yield along(4 * leapt * (1 - leapt));
            }
            case ICICLE -> home.moved(0, age < RETURNS ? fallen(age - ICICLE_FALLS) : 0);
            default -> home;
        };
    }

    private Box along(double share) {
        return home.moved(path.dx() * share, path.dy() * share);
    }

    /** Returns how far something has fallen that let go so many steps ago. */
    static double fallen(int steps) {
        return steps <= 0 ? 0 : Climber.GRAVITY / 2 * steps * steps;
    }

    boolean isThere(int time, int age) {
        return switch (kind) {
            case GEM, STAR, KEY, GATE, LANTERN -> age == UNTOUCHED;
            case FEATHER, BEETLE, BAT, OWL -> age >= RETURNS;
            case SLAB -> age < SLAB_FALLS || age >= RETURNS;
            case ICICLE -> age >= RETURNS || fallen(age - ICICLE_FALLS) < path.dy();
            case CLOUD -> path.beat(time) < CLOUD_LASTS;
            default -> true;
        };
    }

    /** Says whether it ever comes within a distance of an x. */
    boolean comesNear(double x, double distance) {
        return x > home.x() + Math.min(0, path.dx()) - distance && x < home.right() + Math.max(0, path.dx()) + distance;
    }
}
