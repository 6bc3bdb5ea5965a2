package arcade.runtime.render;

import arcade.api.Area;
import arcade.api.Drawable;
import arcade.api.Frame;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the frames of one opened display, on one thread. Nothing is painted until the display asks for pixels. */
public final class Frames {
    private final Figures figures = new Figures(new Assets());
    private final SpriteCache sprites = new SpriteCache();
    private final Diff diff = new Diff();
    private final Painter painter = new Painter();
    private @Nullable Scene previous;
    private @Nullable List<Resource> resources;

    private Canvas canvas = new Canvas(0, 0);
    private Pixels buffer = Pixels.of(0, 0, canvas.pixels);
    private DisplayList painted = new DisplayList();
    private DisplayList pending = new DisplayList();

    /** Whether a frame has changed since the canvas was painted. */
    private boolean stale;

    /** Returns the next frame, which is good until this is called again. */
    public Frame next(Scene scene, List<Sound> sounds, boolean textEntry) {
        boolean newAssets = figures.begin(scene.assets());
        if (newAssets) {
            sprites.refresh(scene.assets());
            resources = null;
        }
        boolean changed = newAssets
                || previous == null
                || scene.width() != previous.width()
                || scene.height() != previous.height()
                || !scene.drawables().equals(previous.drawables());
        previous = scene;
        stale |= changed;
        return new LazyFrame(scene, List.copyOf(sounds), textEntry, changed);
    }

    private final class LazyFrame implements Frame {
        private final Scene scene;
        private final List<Sound> sounds;
        private final boolean textEntry;
        private final boolean changed;
        private @Nullable List<Area> damage;

        LazyFrame(Scene scene, List<Sound> sounds, boolean textEntry, boolean changed) {
            this.scene = scene;
            this.sounds = sounds;
            this.textEntry = textEntry;
            this.changed = changed;
        }

        @Override
        public int width() {
            return scene.width();
        }

        @Override
        public int height() {
            return scene.height();
        }

        @Override
        public List<Drawable> drawables() {
            return scene.drawables();
        }

        @Override
        public List<Sound> sounds() {
            return sounds;
        }

        @Override
        public boolean changed() {
            return changed;
        }

        @Override
        public boolean isTextEntry() {
            return textEntry;
        }

        @Override
        public List<Area> damage() {
            if (damage == null) {
                damage = stale ? findDamage() : List.of();
            }
            return damage;
        }

        private List<Area> findDamage() {
            pending.fill(drawables(), screen(), figures);
            if (isResized()) {
                return List.of(screen());
            }
            Damage found = new Damage(screen(), pending.overhead());
            diff.compare(painted, pending, found);
            return found.areas();
        }

        @Override
        public Pixels pixels() {
            List<Area> areas = damage();
            if (stale) {
                if (isResized()) {
                    canvas = new Canvas(width(), height());
                    buffer = Pixels.of(width(), height(), canvas.pixels);
                }
                for (Area area : areas) {
                    painter.paint(pending, canvas, area, Argb.BLACK);
                }
                DisplayList spare = painted;
                painted = pending;
                pending = spare;
                stale = false;
            }
            return buffer;
        }

        @Override
        public Pixels pixels(Drawable drawable) {
            if (!(drawable instanceof Sprite sprite)) {
                return Rasteriser.drawAlone(drawable, bounds(drawable), figures);
            }
            SpriteVariant variant = figures.variant(sprite);
            Pixels pixels = isOversized(variant) ? null : sprites.get(variant);
            if (pixels == null) {
                pixels = Rasteriser.drawAlone(sprite, bounds(sprite), figures);
                if (pixels.width() == variant.right - variant.left && pixels.height() == variant.bottom - variant.top) {
                    sprites.put(variant, pixels);
                }
            }
            return pixels;
        }

        @Override
        public List<Resource> resources() {
            if (resources == null) {
                resources = scene.assets().resources();
            }
            return resources;
        }

        @Override
        public Optional<Pixels> picture(String path) {
            return Optional.ofNullable(scene.assets().picture(path)).map(Picture::pixels);
        }

        @Override
        public Area bounds(Drawable drawable) {
            Box box = figures.measure(drawable);
            if (isOversized(box) || box.left != (int) box.left || box.top != (int) box.top) {
                box.keep(screen(), 0, 0);
            }
            return box.isEmpty() ? Area.of(0, 0, 0, 0) : box.area();
        }

        private static boolean isOversized(Box box) {
            return box.right - box.left > Pixels.MAX_SIDE || box.bottom - box.top > Pixels.MAX_SIDE;
        }

        private boolean isResized() {
            return canvas.width != width() || canvas.height != height();
        }

        private Area screen() {
            return Area.of(0, 0, width(), height());
        }
    }
}
