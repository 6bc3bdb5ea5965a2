package arcade.kit;

import arcade.kit.geometry.Angles;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A thing in a {@link World}. Its class is its kind. It has a size and a top-left corner, which is kept to 1/65,536 of
 * a pixel. Override the hooks that you need; as an inner class of a {@link Game} it can also score and play sounds.
 */
public abstract class Actor {
    // The hit box, in pixels. Its corner is always a whole number of 1/65,536, which a double holds and adds exactly,
    // so a free move converts nothing.
    private double left;
    private double top;
    int hitWidth;
    int hitHeight;

    @Nullable
    Kind kind;

    Links.@Nullable End links;

    // Where its kind's grid lists it.
    @Nullable
    Cells cells;

    int entry;

    int id;
    boolean alive;
    byte stoppedAxes;

    private @Nullable Traits traits;

    /** Makes an actor with no size, which collides with nothing. */
    protected Actor() {}

    /** Makes an actor whose hit box is all of it. */
    protected Actor(int width, int height) {
        hitWidth = Fixed.size(width, 0);
        hitHeight = Fixed.size(height, 0);
    }

    /** Makes an actor whose hit box is all of it, and which is drawn as the picture with this path. */
    protected Actor(String picture, int width, int height) {
        this(width, height);
        traits().picture = picture;
    }

    /** Called when it has joined a world, and so has an id, a position and {@link #random}. */
    @Initializer
    protected void added() {}

    /** Called once a step. */
    protected void run() {}

    /** Draws it, and changes nothing. This draws its picture, if it was made with one. */
    protected void draw(Canvas canvas) {
        if (traits != null && traits.picture != null) {
            canvas.sprite(traits.picture, x(), y());
        }
    }

    /** Called once, when it has been removed. */
    protected void removed() {}

    /** Called when an actor that it {@linkplain #spawn spawned} has been removed, if it is itself still alive. */
    protected void childRemoved(Actor child) {}

    /** Returns the world to which it was added. */
    public final World world() {
        return joined().world;
    }

    /** Returns the random stream of its class, which no other kind draws from. */
    public final RandomGenerator random() {
        return joined().random;
    }

    /** Returns a positive number that no other actor of this world ever has, or 0 before it is added. */
    public final int id() {
        return id;
    }

    /** Returns a number that is yours to use, as for a variant or a player. It starts at 0. */
    public final int subId() {
        return traits == null ? 0 : traits.subId;
    }

    public final void setSubId(int subId) {
        traits().subId = subId;
    }

    public final int drawLevel() {
        return traits == null ? 0 : traits.drawLevel;
    }

    /** Higher levels are drawn over lower ones, and within a level the newer over the older. It starts at 0. */
    public final void setDrawLevel(int drawLevel) {
        traits().drawLevel = drawLevel;
    }

    /** Adds a child to the world with its top-left corner here. */
    public final <A extends Actor> A spawn(A child, double x, double y) {
        return world().population.add(child, x, y, this);
    }

    /** Returns the actor that spawned it, while that one is alive. */
    public final Optional<Actor> parent() {
        return Optional.ofNullable(livingParent());
    }

    /** Says whether it has been added and not yet removed. */
    public final boolean isAlive() {
        return alive;
    }

    /** Takes it out of the world at once. Harmless when it is out already. */
    public final void remove() {
        if (alive) {
            joined().remove(this);
            removed();
            tellOthers();
        }
    }

    public final double x() {
        return traits == null ? left : left - traits.hitX;
    }

    public final double y() {
        return traits == null ? top : top - traits.hitY;
    }

    public final double centerX() {
        return x() + width() / 2.0;
    }

    public final double centerY() {
        return y() + height() / 2.0;
    }

    public final int width() {
        return traits == null ? hitWidth : traits.width;
    }

    public final int height() {
        return traits == null ? hitHeight : traits.height;
    }

    /** Changes its size, and makes the hit box all of it. The top-left corner stays. */
    public final void setSize(int width, int height) {
        setHitBox(0, 0, width, height);
        traits().width = width;
        traits().height = height;
    }

    /** Makes only this part collide, measured from its top-left corner. */
    public final void setHitBox(int x, int y, int width, int height) {
        if (this instanceof Walls) {
            throw new IllegalStateException("Walls take their shape from their tiles: make new Walls instead");
        }
        Fixed.size(height, 0);
        Fixed.size(width, 0);
        left = x() + x;
        top = y() + y;
        traits().hitX = x;
        traits().hitY = y;
        hitWidth = width;
        hitHeight = height;
        jumped();
    }

    /**
     * Puts it in these collision layers, numbered 0 to 31, and in no others. Two actors collide only if they share one.
     * All start in layer 0, and with no argument it collides with nothing.
     */
    public final void setTags(int... tags) {
        int bits = 0;
        for (int tag : tags) {
            bits |= tagBit(tag);
        }
        traits().tagBits = bits;
        if (alive) {
            world().changes++;
            world().links.endParted(this);
        }
    }

    public final boolean hasTag(int tag) {
        return (tagBits() & tagBit(tag)) != 0;
    }

    /** Puts its top-left corner here and collides with nothing. Done to the mover in a handler, it ends the move. */
    public final void place(double x, double y) {
        setCorner(Fixed.position(x) + hitX(), Fixed.position(y) + hitY());
        jumped();
    }

    /** Like {@link #place}, for its centre. */
    public final void placeCenter(double x, double y) {
        place(x - width() / 2.0, y - height() / 2.0);
    }

    /**
     * Moves by a vector, a pixel at a time, calling the handlers for what it meets and obeying their answers.
     *
     * @return whether it is still alive
     */
    public final boolean move(double dx, double dy) {
        if (alive && joined().movesFreely() && Math.abs(dx) + Math.abs(dy) <= Fixed.MAX_DISTANCE) {
            left += Fixed.round(dx);
            top += Fixed.round(dy);
            return true;
        }
        return joined().move(this, Fixed.distance(dx), Fixed.distance(dy));
    }

    /** Like {@link #move}, in a direction as in {@link Angles}: 0 is right and 90 is down. */
    public final boolean moveAtAngle(double degrees, double speed) {
        return move(Angles.cos(degrees) * speed, Angles.sin(degrees) * speed);
    }

    /**
     * Takes its top-left corner through the points x1, y1, x2, y2 and so on, as one {@link #move}. A stop on one axis
     * holds until the next point.
     */
    public final boolean moveAlong(double... path) {
        if (path.length % 2 != 0) {
            throw new IllegalArgumentException("A path is pairs of x and y, not " + path.length + " numbers");
        }
        return world().sweep().moveAlong(this, path);
    }

    /** Says whether something stopped its latest move to the left or right. */
    public final boolean wasStoppedX() {
        return (stoppedAxes & Answer.X) != 0;
    }

    /** Says whether something stopped its latest move up or down. */
    public final boolean wasStoppedY() {
        return (stoppedAxes & Answer.Y) != 0;
    }

    /** Says whether the two hit boxes overlap, whatever their tags. To touch edge to edge is not to overlap. */
    public final boolean overlaps(Actor other) {
        return world().probe().meet(this, other, 0);
    }

    /** Says whether all of it lies outside the world. */
    public final boolean isOutside() {
        return isOutside(0);
    }

    /** Says whether all of it lies outside the world and a margin around that. */
    public final boolean isOutside(int margin) {
        World world = world();
        return x() >= world.width() + margin
                || y() >= world.height() + margin
                || x() + width() <= -margin
                || y() + height() <= -margin;
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + " " + id + " at " + x() + "," + y();
    }

    final int tagBits() {
        return traits == null ? Traits.FIRST_TAG : traits.tagBits;
    }

    /** Says whether it is one-way: only those that come down on its top meet it. */
    final boolean isOneWayGround() {
        return traits != null && traits.oneWay;
    }

    final void markOneWay(boolean oneWay) {
        traits().oneWay = oneWay;
    }

    // The edges of the hit box, in fixed point.

    final long left() {
        return Fixed.exact(left);
    }

    final long top() {
        return Fixed.exact(top);
    }

    final long right() {
        return left() + Fixed.of(hitWidth);
    }

    final long bottom() {
        return top() + Fixed.of(hitHeight);
    }

    final void setCorner(long left, long top) {
        this.left = Fixed.pixels(left);
        this.top = Fixed.pixels(top);
    }

    final boolean hasArea() {
        return hitWidth > 0 && hitHeight > 0;
    }

    final boolean overlaps(long boxLeft, long boxTop, long boxRight, long boxBottom) {
        // The four differences are all negative just if the boxes overlap: one branch, where four would mispredict.
        return ((left() - boxRight) & (boxLeft - right()) & (top() - boxBottom) & (boxTop - bottom())) < 0 && hasArea();
    }

    final void join(Kind kind, int id, @Nullable Actor parent) {
        this.kind = kind;
        this.id = id;
        alive = true;
        if (parent != null) {
            traits().parent = parent;
        }
    }

    final Kind joined() {
        if (kind == null) {
            throw notAdded();
        }
        return kind;
    }

    private IllegalStateException notAdded() {
        return new IllegalStateException(
                getClass().getName() + " is in no world yet: add it first, or move this code into added()");
    }

    /** The steps of a removal are short, so that the compiler leaves no call in a loop over actors that nothing watches. */
    private void tellOthers() {
        if (traits != null) {
            leaveParent(traits);
        }
        world().left(this);
    }

    private void leaveParent(Traits traits) {
        Actor parent = livingParent();
        if (parent != null) {
            parent.childRemoved(this);
        }
        traits.parent = null;
    }

    private Traits traits() {
        if (traits == null) {
            traits = new Traits(hitWidth, hitHeight);
        }
        return traits;
    }

    private long hitX() {
        return traits == null ? 0 : Fixed.of(traits.hitX);
    }

    private long hitY() {
        return traits == null ? 0 : Fixed.of(traits.hitY);
    }

    private @Nullable Actor livingParent() {
        return traits != null && traits.parent != null && traits.parent.alive ? traits.parent : null;
    }

    private void jumped() {
        if (alive) {
            joined().jumped(this);
        }
    }

    private static int tagBit(int tag) {
        if (tag < 0 || tag >= Integer.SIZE) {
            throw new IllegalArgumentException("A collision tag is from 0 to 31, not " + tag);
        }
        return 1 << tag;
    }
}
