package arcade.games.rocks;

import arcade.api.Button;
import arcade.kit.Canvas;
import java.util.function.Consumer;

/**
 * A player's ship. It turns, burns and brakes for exactly as long as a button is down, and shoots where its nose points.
 * A turn starts slowly, so a flick of a stick is a degree or two, and a terminal's 110 ms keystroke about fifteen.
 */
final class Ship extends Body {
    static final int SHIELD_STEPS = 150;
    static final int WARP_STEPS = 300;
    static final double TOP_SPEED = 4;

    private static final double FIRST_TURN = 0.8;
    private static final double TURN_GAIN = 0.33;
    private static final double TOP_TURN = 4.6;
    private static final double THRUST = 0.15;
    private static final double DRAG = 0.989;
    private static final double BRAKE = 0.86;
    private static final int WARP_CHOICES = 6;

    final int player;
    final Gun gun;

    /** The hits that it will survive. */
    int armor;

    private final ShipArt art = new ShipArt();
    private final Consumer<GameEvent> events;
    private final Stick stick;
    private double heading;

    /** The steps for which it has been turning, negative to the left. */
    private int turning;

    private int shield = SHIELD_STEPS;
    private int recharge;

    Ship(int player, double heading, Stick stick, Consumer<GameEvent> events) {
        super(8, 14);
        this.player = player;
        this.heading = heading;
        this.stick = stick;
        this.events = events;
        gun = new Gun(this, events);
        setDrawLevel(2);
    }

    @Override
    protected void run() {
        shield = Math.max(0, shield - 1);
        recharge = Math.max(0, recharge - 1);
        if (stick.wasPressed(Button.B) && canWarp()) {
            warp();
        }
        turn((stick.isDown(Button.RIGHT) ? 1 : 0) - (stick.isDown(Button.LEFT) ? 1 : 0));
        if (isBurning()) {
            push(heading, THRUST);
        }
        double kept = Math.min(isBraking() ? BRAKE : DRAG, TOP_SPEED / speed());
        dx *= kept;
        dy *= kept;
        gun.step(stick);
        coast();
    }

    private void turn(int direction) {
        turning = direction * turning > 0 ? turning + direction : direction;
        heading += direction * Math.min(TOP_TURN, FIRST_TURN + TURN_GAIN * Math.abs(turning));
    }

    /** Jumps to the roomiest of a few random places. */
    private void warp() {
        events.accept(new GameEvent(GameEvent.Kind.WARPED, this));
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < WARP_CHOICES; i++) {
            double x = random().nextDouble(32, Belt.WIDTH - 32);
            double y = random().nextDouble(32, Belt.HEIGHT - 32);
            double room = Belt.WIDTH;
            for (Body body : world().all(Body.class)) {
                room = Math.min(room, body.distanceTo(x, y) - body.radius);
            }
            if (room > most) {
                most = room;
                placeCenter(x, y);
            }
        }
        dx = 0;
        dy = 0;
        recharge = WARP_STEPS;
        protect(SHIELD_STEPS / 4);
        events.accept(new GameEvent(GameEvent.Kind.ARRIVED, this));
    }

    /** Returns where the nose points, in degrees. */
    double heading() {
        return heading;
    }

    /** Keeps the shield up for at least this many steps. */
    void protect(int steps) {
        shield = Math.max(shield, steps);
    }

    /** Returns the steps that the shield has left. */
    int shield() {
        return shield;
    }

    boolean canWarp() {
        return recharge == 0;
    }

    boolean isBurning() {
        return stick.isDown(Button.UP);
    }

    boolean isBraking() {
        return stick.isDown(Button.DOWN);
    }

    @Override
    protected void draw(Canvas canvas) {
        art.draw(canvas, this);
    }
}
