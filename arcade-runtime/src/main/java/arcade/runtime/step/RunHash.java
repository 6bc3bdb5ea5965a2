package arcade.runtime.step;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Bitmap;
import arcade.api.Circle;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.api.Standings;
import arcade.api.Text;
import arcade.api.TileMap;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The hash of every step's drawables, sounds and score so far.
 *
 * <p>This canonical form is frozen, because stored replays hold its values. Each value is a capital tag, its required
 * fields, and then a small tag for each optional field that is not at its default. A new field gets a new tag, and so
 * changes no hash of a game that does not use it. The marks of flashes, shakes and music are left out, so a game can
 * gain them and keep its replays.
 */
final class RunHash {
    private static final int REMEMBERED_MAPS = 16;

    private final Digest run = new Digest();
    private final IdentityHashMap<TileMap, Long> maps = new IdentityHashMap<>();
    private FrameLimits limits = new FrameLimits();

    /** Adds a step. This is the first pass over its drawables, so it also checks the frame's limits. */
    void add(List<Drawable> drawables, List<Sound> sounds, long score) {
        limits = new FrameLimits();
        list(run, drawables, 0);
        run.word(sounds.size());
        for (Sound sound : sounds) {
            sound(sound);
        }
        run.pair('E', 0).word(score);
    }

    /** Adds what follows a run's last step. */
    void add(Standings standings) {
        for (int player = 1; player <= standings.players(); player++) {
            run.pair('W', standings.hasWon(player) ? 1 : 0).word(standings.score(player));
        }
    }

    long value() {
        return run.value();
    }

    private void list(Digest to, List<? extends Drawable> drawables, int depth) {
        limits.count(drawables.size(), depth);
        to.word(drawables.size());
        for (Drawable drawable : drawables) {
            limits.countDetails(drawable);
            drawable(to, drawable, depth);
            Glyph glyph = drawable.glyph().orElse(null);
            if (glyph != null) {
                to.pair('g', glyph.color().argb())
                        .text(glyph.text())
                        .optional('b', glyph.background().argb(), 0);
            }
        }
    }

    private void drawable(Digest to, Drawable drawable, int depth) {
        if (drawable instanceof Sprite s) {
            sprite(to, s);
        } else if (drawable instanceof Rect r) {
            to.pair('R', r.color().argb()).pair(r.x(), r.y()).pair(r.width(), r.height());
            to.optional('o', r.outline(), 0);
        } else if (drawable instanceof Text t) {
            text(to, t);
        } else if (drawable instanceof Circle c) {
            to.pair('C', c.color().argb()).pair(c.x(), c.y()).word(c.diameter());
            to.optional('o', c.outline(), 0);
        } else if (drawable instanceof Line l) {
            to.pair('L', l.color().argb()).pair(l.x1(), l.y1()).pair(l.x2(), l.y2());
            to.optional('w', l.thickness(), 1);
        } else if (drawable instanceof Polygon p) {
            to.pair('P', p.color().argb()).word(p.corners());
            for (int i = 0; i < p.corners(); i++) {
                to.pair(p.x(i), p.y(i));
            }
            to.optional('o', p.outline(), 0);
        } else if (drawable instanceof Bitmap b) {
            to.pair('B', b.scale())
                    .pair(b.x(), b.y())
                    .pair(b.width(), b.height())
                    .ints(b.argb());
        } else if (drawable instanceof TileMap m) {
            to.pair('M', m.columns()).pair(m.x(), m.y()).pair(m.tileWidth(), m.tileHeight());
            list(to, m.tiles(), depth + 1);
            to.word(cells(m));
        } else {
            Group g = (Group) drawable;
            to.pair('G', 0).pair(g.x(), g.y());
            list(to, g.children(), depth + 1);
            // Closes the list, so that the group's own options cannot be taken for its last child's.
            to.pair('Z', 0);
            area(to, 'c', g.clip().orElse(null));
        }
    }

    private static void sprite(Digest to, Sprite s) {
        to.pair('S', s.frame()).pair(s.x(), s.y()).text(s.path());
        to.flag('h', s.flipX()).flag('v', s.flipY());
        to.optional('x', s.scaleX(), 1).optional('y', s.scaleY(), 1).optional('r', s.rotation(), 0);
        to.optional('t', s.tint().argb(), 0xFFFFFFFF).flag('a', s.isAdditive());
        area(to, 's', s.source().orElse(null));
        if (s.hasPivot()) {
            to.pair('p', 0).pair(s.pivotX(), s.pivotY());
        }
    }

    private static void area(Digest to, char tag, @Nullable Area area) {
        if (area != null) {
            to.pair(tag, 0).pair(area.x(), area.y()).pair(area.width(), area.height());
        }
    }

    private static void text(Digest to, Text text) {
        to.pair('T', text.color().argb()).pair(text.x(), text.y()).text(text.text());
        to.flag('m', text.align() == Align.CENTER).flag('e', text.align() == Align.RIGHT);
        to.optional('s', text.scale(), 1);
        if (text.font().isPresent()) {
            to.pair('f', text.fontSize()).text(text.font().get());
        } else {
            to.optional('z', text.fontSize(), Text.CELL_HEIGHT);
        }
    }

    /** The cells have a digest of their own, so that a map that a game keeps is read only once. */
    private long cells(TileMap map) {
        Long known = maps.get(map);
        if (known != null) {
            return known;
        }
        int rows = map.rows();
        Digest cells = new Digest().word(rows);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < map.columns(); column++) {
                cells.word(map.cell(column, row));
            }
        }
        if (maps.size() == REMEMBERED_MAPS) {
            maps.clear();
        }
        maps.put(map, cells.value());
        return cells.value();
    }

    private void sound(Sound sound) {
        char kind = switch (sound.kind()) {
            case PLAY -> 'p';
            case LOOP -> 'l';
            case STOP -> 's';
            case STOP_ALL -> 'a';
        };
        run.pair('A', kind).text(sound.path());
        run.optional('v', sound.volume(), 1).optional('n', sound.pan(), 0).optional('p', sound.pitch(), 1);
        run.flag('o', sound.stopsOthers());
    }
}
