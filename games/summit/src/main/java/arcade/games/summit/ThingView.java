package arcade.games.summit;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.animation.Animation;
import java.util.Locale;

/** Draws the things of a {@link Climb} for one frame, in the world's coordinates. */
record ThingView(Canvas canvas, Climb climb, int steps) {
    /** The steps for which a thing gives notice that it is about to come or go. */
    private static final int NOTICE = 36;

    private static final Color FAINT = Color.WHITE.withAlpha(90);

    void draw(Area view) {
        for (int i = 0; i < climb.level().things().size(); i++) {
            Thing thing = climb.level().things().get(i);
            if (thing.comesNear(view.x() + view.width() / 2.0, view.width() / 2.0 + 2 * Tile.SIZE)) {
                draw(thing, climb.box(i), climb.age(i), climb.isThere(i));
            }
        }
    }

    private void draw(Thing thing, Box box, int age, boolean there) {
        String tag = thing.kind().name().toLowerCase(Locale.ROOT);
        switch (thing.kind()) {
            case START, GEM -> {}
            case SIGN, SAW -> centered(sprite(tag), box);
            case LANTERN -> landmark(there ? tag : "lit", box, there ? 0 : 16);
            case FLAG -> landmark(tag, box, 0);
            case BEACON -> landmark(climb.state() == Climb.State.ARRIVED ? "fire" : tag, box, 0);
            case STAR, KEY -> {
                if (there) {
                    Art.glow(canvas, box.centerX(), box.centerY());
                    centered(sprite(tag), box);
                }
            }
            case FEATHER -> centered(there ? sprite(tag) : sprite(tag).withTint(FAINT), box);
            case GATE -> gate(box, there ? 0 : age);
            case TOADSTOOL -> {
                Animation bounce = Art.THINGS.animation("bounce");
                centered(age < bounce.steps() ? bounce.at(age) : sprite(tag), box);
            }
            case LIFT -> row(sprite(tag), box);
            case SLAB -> slab(box, age);
            case CLOUD -> cloud(box, thing.path().beat(climb.time()));
            case BEETLE, BAT, OWL -> creature(thing, sprite(tag), box, age);
            case PIKE -> pike(thing, box);
            case ICICLE -> {
                if (there) {
                    centered(sprite(tag), box.moved(age < Thing.ICICLE_FALLS ? tremble() : 0, 0));
                }
            }
        }
    }

    private Sprite sprite(String tag) {
        return Art.THINGS.animation(tag).at(steps);
    }

    private int tremble() {
        return steps / 2 % 2 * 2 - 1;
    }

    private void centered(Sprite sprite, Box box) {
        canvas.sprite(sprite, box.centerX(), box.centerY() + Tile.SIZE / 2.0);
    }

    /** Repeats a sprite along the top of a box. */
    private void row(Sprite sprite, Box box) {
        for (int x = Tile.SIZE / 2; x < box.width(); x += Tile.SIZE) {
            canvas.sprite(sprite, box.x() + x, box.y() + Tile.SIZE);
        }
    }

    /** Stands a landmark in a box, with a light at a height unless that is 0. */
    private void landmark(String tag, Box box, int light) {
        if (light > 0) {
            Art.glow(canvas, box.centerX(), box.bottom() - light);
        }
        canvas.sprite(Art.LANDMARKS.animation(tag).at(steps), box.centerX(), box.bottom());
    }

    /** Draws a gate that has risen into the rock by so many pixels. */
    private void gate(Box box, int risen) {
        for (double y = box.bottom() - risen; y > box.y(); y -= Tile.SIZE) {
            canvas.sprite(sprite("gate"), box.centerX(), y);
        }
    }

    private void slab(Box box, int age) {
        if (age >= Thing.RETURNS) {
            row(sprite("slab"), box);
        } else if (age < Thing.SLAB_FALLS) {
            row(sprite("slab"), box.moved(tremble(), 0));
        } else if (age < Thing.SLAB_FALLS + NOTICE) {
            row(sprite("slab").withTint(FAINT), box.moved(0, Thing.fallen(age - Thing.SLAB_FALLS)));
        } else if (age >= Thing.RETURNS - NOTICE) {
            row(sprite("slab").withTint(FAINT), box);
        }
    }

    private void cloud(Box box, int beat) {
        int left = Thing.CLOUD_LASTS - beat;
        if (left <= 0) {
            row(sprite("mist").withTint(Color.WHITE.withAlpha(130)), box);
        } else if (left < NOTICE) {
            row(sprite("cloud").withTint(Color.PINK.withAlpha(110 + 4 * left)), box.moved(tremble(), 0));
        } else {
            row(sprite("cloud"), box);
        }
    }

    private void creature(Thing thing, Sprite sprite, Box box, int age) {
        boolean left = thing.path().dx() != 0
                && thing.path().isOutbound(climb.time()) == (thing.path().dx() < 0);
        int lift = thing.kind() == Thing.Kind.BEETLE ? -3 : 0;
        if (age >= Thing.RETURNS - NOTICE) {
            Sprite shown = sprite.withFlip(left, false);
            centered(age < Thing.RETURNS ? shown.withTint(FAINT) : shown, box.moved(0, lift));
        } else if (age < NOTICE) {
            Box struck = thing.boxAt(climb.time() - age, age);
            centered(sprite.withRotation(12 * age).withTint(FAINT), struck.moved(0, Thing.fallen(age) - age));
        }
    }

    private void pike(Thing thing, Box box) {
        int left = thing.path().period() - thing.path().beat(climb.time());
        if (left <= Thing.LEAP) {
            Sprite pike = sprite("pike");
            centered(left < Thing.LEAP / 2 ? pike.withPivot(8, 0).withFlip(false, true) : pike, box);
        } else if (left <= Thing.LEAP + NOTICE) {
            centered(sprite("bubbles"), box.moved(0, -28));
        }
    }
}
