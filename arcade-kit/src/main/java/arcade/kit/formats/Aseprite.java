package arcade.kit.formats;

import static arcade.api.Pixels.MAX_SIDE;

import arcade.api.Area;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.animation.Animation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A sprite sheet that Aseprite exported with JSON data, as a hash or an array. It never changes, so it can be a
 * constant. Its sprites are placed and flipped by a pivot, so trimmed frames stay in line.
 */
public final class Aseprite {

    /** The most frames of an animation, with its repeats. */
    private static final int MAX_FRAMES = 100_000;

    private final Node root;
    private final String picture;
    private final List<Sprite> sprites = new ArrayList<>();
    private final List<Integer> millis = new ArrayList<>();
    private final Map<String, Animation> tags = new LinkedHashMap<>();
    private final Animation whole;

    private Aseprite(Node root, double pivotX, double pivotY) {
        this.root = root;
        Node meta = root.child("meta");
        // Old versions give the picture's full path on the artist's machine. It is then sought beside the data.
        meta.attributes.put("image", meta.string("image").replaceFirst("^(\\w:)?[/\\\\](.*[/\\\\])?", ""));
        picture = meta.path("image");
        List<Node> listed = root.all("frames");
        boolean hash = listed.size() == 1 && !listed.get(0).has("duration");
        List<Integer> all = new ArrayList<>();
        for (Node frame : hash ? inOrder(listed.get(0).children) : listed) {
            all.add(sprites.size());
            addFrame(frame, pivotX, pivotY);
        }
        if (all.isEmpty()) {
            throw root.error("it has no frames");
        }
        whole = animationOf(all);
        for (Node tag : meta.all("frameTags")) {
            tags.putIfAbsent(tag.string("name"), animationOf(tag));
        }
    }

    /**
     * Reads the data by its path from the root of the JAR that holds a class. The pivot
     * is the middle of the bottom edge, where a figure stands.
     *
     * @throws IllegalArgumentException if the file is missing or wrong. The message names the file and the place
     */
    public static Aseprite read(Class<?> game, String path) {
        return read(game, path, 0.5, 1);
    }

    /** Reads it with another pivot, in shares of the untrimmed width and height: 0.5, 0.5 is the centre. */
    public static Aseprite read(Class<?> game, String path, double pivotX, double pivotY) {
        return new Aseprite(Documents.read(game, path), pivotX, pivotY);
    }

    /** A JSON tool may have sorted a hash's keys, so names that differ only in their last number go by that. */
    private static List<Node> inOrder(List<Node> frames) {
        Set<String> stems = new HashSet<>();
        for (Node frame : frames) {
            stems.add(frame.name.replaceFirst("\\d+(\\D*)$", "$1"));
        }
        List<Node> ordered = new ArrayList<>(frames);
        if (stems.size() == 1) {
            ordered.sort(
                    Comparator.comparingInt((Node frame) -> frame.name.length()).thenComparing(frame -> frame.name));
        }
        return ordered;
    }

    private void addFrame(Node frame, double pivotX, double pivotY) {
        if (frame.flag("rotated", false)) {
            throw frame.error("a rotated frame is not supported: export the sheet from Aseprite itself");
        }
        Node place = frame.child("frame");
        Node trimmed = frame.child("spriteSourceSize");
        Node untrimmed = frame.child("sourceSize");
        Area source = Area.of(
                place.integer("x", 0, MAX_SIDE),
                place.integer("y", 0, MAX_SIDE),
                place.integer("w", 1, MAX_SIDE),
                place.integer("h", 1, MAX_SIDE));
        // Inner padding makes the frame larger than what was trimmed out, by the same on each side.
        int left = trimmed.integer("x", 0, MAX_SIDE) - (source.width() - trimmed.integer("w", 0, MAX_SIDE)) / 2;
        int top = trimmed.integer("y", 0, MAX_SIDE) - (source.height() - trimmed.integer("h", 0, MAX_SIDE)) / 2;
        sprites.add(Sprite.of(picture, 0, 0)
                .withSource(source)
                .withPivot(
                        (int) (untrimmed.integer("w", 1, MAX_SIDE) * pivotX) - left,
                        (int) (untrimmed.integer("h", 1, MAX_SIDE) * pivotY) - top));
        millis.add(frame.integer("duration", 1, Integer.MAX_VALUE));
    }

    /** A ping-pong tag counts each way as one repeat, and shows the frame at which it turns only once. */
    private Animation animationOf(Node tag) {
        int from = tag.integer("from", 0, Integer.MAX_VALUE);
        int to = tag.integer("to", from, Integer.MAX_VALUE);
        if (to >= sprites.size()) {
            throw tag.error("the tag \"" + tag.string("name") + "\" ends at frame " + to + ", but the last is "
                    + (sprites.size() - 1) + ": export all frames, without \"Ignore Empty\"");
        }
        String direction = tag.string("direction", "forward");
        if (!List.of("forward", "reverse", "pingpong", "pingpong_reverse").contains(direction)) {
            throw tag.wrong("direction", direction, "forward, reverse, pingpong or pingpong_reverse");
        }
        List<Integer> pass = new ArrayList<>();
        for (int frame = from; frame <= to; frame++) {
            pass.add(direction.endsWith("reverse") ? from + to - frame : frame);
        }
        boolean turns = direction.startsWith("pingpong") && to > from;
        int repeats = tag.integer("repeat", 0, MAX_FRAMES / pass.size(), 0);
        List<Integer> frames = new ArrayList<>(pass);
        for (int done = 1; done < (repeats == 0 && turns ? 2 : repeats); done++) {
            if (turns) {
                Collections.reverse(pass);
            }
            frames.addAll(pass.subList(turns ? 1 : 0, pass.size()));
        }
        return repeats > 0
                ? animationOf(frames).once()
                : animationOf(frames.subList(0, frames.size() - (turns ? 1 : 0)));
    }

    private Animation animationOf(List<Integer> frames) {
        List<Sprite> shown = new ArrayList<>();
        int[] durations = new int[frames.size()];
        for (int frame : frames) {
            durations[shown.size()] = millis.get(frame);
            shown.add(sprites.get(frame));
        }
        return Animation.ofMillis(shown, durations);
    }

    /** Returns its picture, to list among the game's resources so that it is loaded beforehand. */
    public Resource resource() {
        return Resource.sprite(picture);
    }

    /** Returns all frames, in a loop. */
    public Animation animation() {
        return whole;
    }

    /**
     * Returns a tag's frames in its direction, or throws and lists the tags that there are. It loops, unless the tag
     * has a number of repeats. A tag always gives the same object.
     */
    public Animation animation(String tag) {
        Animation animation = tags.get(tag);
        if (animation == null) {
            throw root.error("there is no tag \"" + tag + "\", "
                    + (tags.isEmpty() ? "nor any other: export it with \"Tags\" ticked" : "only " + tags.keySet()));
        }
        return animation;
    }
}
