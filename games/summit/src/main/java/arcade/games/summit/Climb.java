package arcade.games.summit;

import arcade.games.summit.Thing.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The rules of one level. It has no chance in it and is cheap to copy, so routes through a level can be searched for. */
final class Climb {
    enum State {
        CLIMBING,
        FALLEN,
        ARRIVED
    }

    private static final double STOMP = 7.1;
    private static final double SPRING = 8.2;

    /** How far the cap of a toadstool is below the top of its cell. */
    private static final int CAP = 6;

    /** How near the climber must come, sideways, to loosen an icicle. No other thing acts from so far. */
    private static final int REACH = 40;

    private static final int NONE = -1;

    private final Level level;
    private final List<GameEvent> events = new ArrayList<>();

    /** For each thing, the time at which it was last set off. */
    private final int[] setOff;

    private Climber climber;
    private Box checkpoint;
    private State state = State.CLIMBING;
    private int time;
    private int triedFrom;
    private double front;

    /** The index of the thing that the climber stands on. */
    private int platform = NONE;

    Climb(Level level) {
        this(level, level.first(Kind.START).home());
    }

    /** Starts with the climber on the bottom edge of a box. */
    Climb(Level level, Box start) {
        this.level = level;
        setOff = new int[level.things().size()];
        Arrays.fill(setOff, NONE);
        checkpoint = start;
        climber = new Climber(checkpoint);
        front = level.flood().startBehind(climber.box());
    }

    Climb(Climb other) {
        level = other.level;
        setOff = other.setOff.clone();
        climber = new Climber(other.climber);
        checkpoint = other.checkpoint;
        state = other.state;
        time = other.time;
        triedFrom = other.triedFrom;
        front = other.front;
        platform = other.platform;
    }

    /** Plays a step, and returns what happened in it. The next step reuses the list. */
    List<GameEvent> step(Input input) {
        events.clear();
        time++;
        if (platform != NONE) {
            Box now = box(platform);
            climber.ride(now.x() - boxBefore(platform).x(), now.y(), this);
            platform = NONE;
        }
        double feet = climber.y();
        climber.step(input, this);
        if (time - triedFrom > Flood.DELAY) {
            front = level.flood().advance(front, climber.box());
        }
        for (int i = 0; i < setOff.length && state == State.CLIMBING; i++) {
            if (isNear(i)) {
                meet(i, feet);
            }
        }
        if (level.hurts(climber.box()) || lead() < 0) {
            end(State.FALLEN);
        }
        return events;
    }

    /** Goes on from the last lantern. What was collected stays so. */
    void retry() {
        for (int i = 0; i < setOff.length; i++) {
            if (!thing(i).kind().isKept()) {
                setOff[i] = NONE;
            }
        }
        climber = new Climber(checkpoint);
        front = level.flood().startBehind(climber.box());
        triedFrom = time;
        platform = NONE;
        state = State.CLIMBING;
    }

    private boolean isNear(int index) {
        return thing(index).comesNear(climber.x(), REACH) && isThere(index);
    }

    /** Applies a thing to the climber, whose feet were at a height before this step. */
    private void meet(int index, double feet) {
        Box box = box(index);
        Box body = climber.box();
        boolean touches = body.overlaps(box);
        boolean falling = climber.speedY() > 0;
        switch (thing(index).kind()) {
            case GEM -> setOffIf(touches, index, GameEvent.Type.GEM);
            case STAR -> setOffIf(touches, index, GameEvent.Type.STAR);
            case KEY -> {
                if (setOffIf(touches, index, GameEvent.Type.KEY)) {
                    openGates(thing(index).link());
                }
            }
            case LANTERN -> {
                if (setOffIf(body.overlaps(box.grown(2)), index, GameEvent.Type.LANTERN)) {
                    checkpoint = box;
                }
            }
            case FEATHER -> {
                if (setOffIf(!climber.hasFeather() && body.overlaps(box.grown(5)), index, GameEvent.Type.FEATHER)) {
                    climber.takeFeather();
                }
            }
            case TOADSTOOL -> {
                if (setOffIf(touches && falling && climber.y() > box.y() + CAP, index, GameEvent.Type.SPRING)) {
                    climber.launch(SPRING);
                }
            }
            case BEETLE, BAT, OWL -> {
                boolean fromAbove = !climber.isOnGround() && feet <= box.centerY() + (falling ? 2 : -2);
                if (setOffIf(fromAbove && body.overlaps(box.grown(2)), index, GameEvent.Type.STOMP)) {
                    climber.launch(STOMP);
                } else {
                    fallIf(body.overlaps(box.grown(-1)));
                }
            }
            case SAW, PIKE -> fallIf(body.overlaps(box.grown(-1)));
            case ICICLE -> {
                boolean below = body.y() > box.y()
                        && body.y() < box.bottom() + thing(index).path().dy();
                setOffIf(below && age(index) >= Thing.RETURNS, index, GameEvent.Type.CRACK);
                fallIf(body.overlaps(box.grown(-5)));
            }
            case FLAG, BEACON -> {
                if (body.overlapsX(box) && body.y() < box.bottom() && body.bottom() > box.y() - box.height()) {
                    end(State.ARRIVED);
                }
            }
            default -> {}
        }
    }

    private boolean setOffIf(boolean condition, int index, GameEvent.Type type) {
        if (condition) {
            Box box = box(index);
            report(type, box.centerX(), box.bottom() - Tile.SIZE / 2.0);
            setOff[index] = time;
        }
        return condition;
    }

    private void openGates(int key) {
        for (int i = 0; i < setOff.length; i++) {
            if (thing(i).kind() == Kind.GATE && thing(i).link() == key) {
                setOff[i] = time;
            }
        }
    }

    private void fallIf(boolean condition) {
        if (condition) {
            end(State.FALLEN);
        }
    }

    private void end(State how) {
        if (state == State.CLIMBING) {
            state = how;
            report(
                    how == State.FALLEN ? GameEvent.Type.FALL : GameEvent.Type.GOAL,
                    climber.x(),
                    climber.box().centerY());
        }
    }

    void report(GameEvent.Type type, double x, double y) {
        events.add(new GameEvent(type, x, y));
    }

    /** Says whether a box is in a wall or a shut gate. */
    boolean blocks(Box box) {
        for (int i = 0; i < setOff.length; i++) {
            if (thing(i).kind() == Kind.GATE && isThere(i) && box.overlaps(box(i))) {
                return true;
            }
        }
        return level.isSolid(box);
    }

    /** Lands the climber's box on whatever it meets within a distance down, and returns that height, or NaN. */
    double land(Box body, double distance) {
        double feet = body.bottom();
        int row = Tile.lastCell(feet) + 1;
        boolean ledge = level.tile(Tile.cell(body.x()), row) == Tile.LEDGE
                || level.tile(Tile.lastCell(body.right()), row) == Tile.LEDGE;
        if (feet + distance > row * Tile.SIZE && (ledge || blocks(body.moved(0, distance)))) {
            return row * Tile.SIZE;
        }
        double floor = Double.NaN;
        for (int i = 0; i < setOff.length; i++) {
            if (thing(i).kind().isPlatform() && isNear(i) && body.overlapsX(box(i))) {
                double top = box(i).y();
                if (feet <= top + Climber.CORNER && feet + distance >= top) {
                    platform = i;
                    floor = top;
                    setOffIf(thing(i).kind() == Kind.SLAB && age(i) >= Thing.RETURNS, i, GameEvent.Type.CRACK);
                }
            }
        }
        return floor;
    }

    private Thing thing(int index) {
        return level.things().get(index);
    }

    /** Returns the steps since a thing was last set off, or {@link Thing#UNTOUCHED}. */
    int age(int index) {
        return setOff[index] == NONE ? Thing.UNTOUCHED : time - setOff[index];
    }

    Box box(int index) {
        return thing(index).boxAt(time, age(index));
    }

    private Box boxBefore(int index) {
        return thing(index).boxAt(time - 1, age(index));
    }

    boolean isThere(int index) {
        return thing(index).isThere(time, age(index));
    }

    /** Returns how many things of a kind have been set off. */
    int count(Kind kind) {
        int count = 0;
        for (int i = 0; i < setOff.length; i++) {
            count += thing(i).kind() == kind && setOff[i] != NONE ? 1 : 0;
        }
        return count;
    }

    Level level() {
        return level;
    }

    Climber climber() {
        return climber;
    }

    State state() {
        return state;
    }

    int time() {
        return time;
    }

    /** Returns the front of the level's {@link Flood}. */
    double front() {
        return front;
    }

    /** Returns how far ahead of the flood the climber is. */
    double lead() {
        return level.flood().lead(front, climber.box());
    }
}
