package arcade.games.rocks;

import arcade.api.Button;
import arcade.kit.Canvas;
import java.util.Set;
import java.util.function.Consumer;

/** The player's ship. Every press does a useful amount by itself, so that it can be flown on taps alone. */
final class Ship extends Body {
    static final int SHIELD_STEPS = 150;
    static final int WARP_STEPS = 300;
    static final double TOP_SPEED = 4;

    private static final int BURST_STEPS = 12;
    private static final double THRUST = 0.12;
    private static final double DRAG = 0.989;
    private static final double BRAKE = 0.86;
    private static final int RELOAD_STEPS = 6;
    private static final int REPEAT_STEPS = 13;
    private static final int MAX_SHOTS = 4;
    private static final int WARP_CHOICES = 6;

    final Helm helm = new Helm();

    private final ShipArt art = new ShipArt();
    private final Consumer<News> news;
    private final Set<Button> held;
    private int burn;
    private int brake;
    private int trigger;
    private int sinceShot = REPEAT_STEPS;
    private int shield = SHIELD_STEPS;
    private int recharge;

    /** The ship reads the held buttons from the set in each step. */
    Ship(Set<Button> held, Consumer<News> news) {
        super(8, 14);
        this.held = held;
        this.news = news;
        setDrawLevel(2);
    }

    void press(Button button) {
        switch (button) {
            case LEFT -> helm.tap(-1);
            case RIGHT -> helm.tap(1);
            case UP -> {
                burn = Math.min(burn + BURST_STEPS, 2 * BURST_STEPS);
                brake = 0;
            }
            case DOWN -> {
                brake = BURST_STEPS;
                burn = 0;
            }
            case A -> trigger = BURST_STEPS;
            case B -> warp();
            default -> {}
        }
    }

    @Override
    protected void run() {
        shield = Math.max(0, shield - 1);
        recharge = Math.max(0, recharge - 1);
        helm.step((held.contains(Button.RIGHT) ? 1 : 0) - (held.contains(Button.LEFT) ? 1 : 0));
        fly();
        shoot();
        coast();
    }

    private void fly() {
        if (isBurning()) {
            push(helm.course(), THRUST);
        }
        double kept = Math.min(isBraking() ? BRAKE : DRAG, TOP_SPEED / speed());
        dx *= kept;
        dy *= kept;
        burn = Math.max(0, burn - 1);
        brake = Math.max(0, brake - 1);
    }

    /** A press waits a moment for the gun to be ready. Tapping fires faster than holding. */
    private void shoot() {
        sinceShot++;
        boolean due = trigger > 0 ? sinceShot >= RELOAD_STEPS : held.contains(Button.A) && sinceShot >= REPEAT_STEPS;
        trigger = Math.max(0, trigger - 1);
        if (due && world().count(Shot.class) < MAX_SHOTS) {
            trigger = 0;
            sinceShot = 0;
            new Shot(aim()).leave(this);
            news.accept(new News(News.Kind.FIRED, this));
        }
    }

    /** The gun swivels by up to half a notch onto the nearest target there, so that no direction is out of reach. */
    private double aim() {
        double aim = helm.course();
        double nearest = Shot.RANGE;
        for (Hazard target : world().all(Hazard.class)) {
            double gap = gapTo(target);
            if (gap < nearest) {
                double lead = leadOn(target, Shot.SPEED);
                if (Math.abs(shortest(lead - helm.course(), 360)) <= Helm.NOTCH / 2) {
                    aim = lead;
                    nearest = gap;
                }
            }
        }
        return aim;
    }

    /** Jumps to the roomiest of a few random places. */
    private void warp() {
        if (!canWarp()) {
            return;
        }
        news.accept(new News(News.Kind.WARPED, this));
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < WARP_CHOICES; i++) {
            double x = random().nextDouble(32, Belt.WIDTH - 32);
            double y = random().nextDouble(32, Belt.HEIGHT - 32);
            double room = Belt.WIDTH;
            for (Hazard hazard : world().all(Hazard.class)) {
                room = Math.min(room, hazard.distanceTo(x, y) - hazard.radius);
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
        news.accept(new News(News.Kind.ARRIVED, this));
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
        return burn > 0 || held.contains(Button.UP);
    }

    boolean isBraking() {
        return brake > 0 || held.contains(Button.DOWN);
    }

    @Override
    protected void draw(Canvas canvas) {
        art.draw(canvas, this);
    }
}
