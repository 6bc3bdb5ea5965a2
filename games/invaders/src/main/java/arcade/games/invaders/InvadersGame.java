package arcade.games.invaders;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Jingles;
import arcade.kit.show.Loop;
import java.util.ArrayList;
import java.util.List;

/**
 * A run of Invaders: waves and lives, around the {@link Battle} that has the rules.
 *
 * <p>A bomb, a beam or a diver costs a life, and a landing costs them all. Two players share the lives, so with one life
 * left only one of them is in play.
 */
public final class InvadersGame extends ClassicGame {
    /** The fights of the boss rush. */
    static final int BOSSES = 6;

    /** The score for the first extra life. Each further one takes twice the score of the last. */
    private static final int FIRST_EXTRA_LIFE = 6000;

    private static final int LIFE_BONUS = 5000;

    private static final Header HEADER = Header.game(MAGIC, "invaders", "Invaders")
            .withDescription(
                    "Hold the line, alone or with a friend, through ten waves and two great ships. Hits in a row multiply your score.")
            .withControl("Move", Button.LEFT, Button.RIGHT)
            .withControl("Fire", Button.A)
            .withLatchedDirections(Button.LEFT, Button.RIGHT)
            .withMode(GameMode.of("waves", "Waves").withPlayers(1, 2))
            .withMode(GameMode.of("bosses", "Boss rush").withPlayers(1, 2))
            .withRulesVersion(1)
            .withCover(Cover.PATH)
            .withColor(Color.MAGENTA)
            .withDemo("demo.txt", 1);

    private final Feedback feedback = new Feedback(this);
    private final Loop music = new Loop(this);
    private final boolean[] tapped = new boolean[2];
    private final int[] wreckedAt = new int[2];
    private long nextLife = FIRST_EXTRA_LIFE;
    private Battle battle;
    private BattleView view;

    public InvadersGame() {
        super(HEADER);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(
                Art.resources(),
                AlienArt.resources(),
                BossArt.resources(),
                Scenery.resources(),
                List.of(Cover.picture()),
                Sounds.resources(),
                Music.resources());
    }

    @Override
    protected void start() {
        int players = context().players();
        addLives(players - 1);
        List<Cannon> cannons = new ArrayList<>();
        for (int player = 1; player <= players; player++) {
            cannons.add(new Cannon(player, new Streak(), Battle.WIDTH / 2.0 + 144 * (2 * player - players - 1)));
        }
        startBattle(cannons);
    }

    @Override
    protected void begin() {
        announceWave();
    }

    @Override
    protected void update() {
        // A tap during a hit pause is kept for the step after it.
        for (Cannon cannon : battle.cannons()) {
            tapped[cannon.player - 1] |= wasPressed(Button.A, cannon.player);
        }
        if (isHeldStill()) {
            return;
        }
        for (GameEvent event : battle.step(orders())) {
            if (event.points() > 0) {
                addPoints(event.player(), event.points());
            }
            feedback.announce(event, battle);
            view.mark(event, steps());
            react(event);
        }
        awardLives();
        replaceWrecks();
        feedback.follow(battle);
    }

    private List<Battle.Order> orders() {
        List<Battle.Order> orders = new ArrayList<>();
        for (Cannon cannon : battle.cannons()) {
            int player = cannon.player;
            boolean trigger = tapped[player - 1] || (isHeld(Button.A, player) && cannon.isLoaded());
            tapped[player - 1] = false;
            orders.add(new Battle.Order(axisX(player), trigger));
        }
        return orders;
    }

    private void react(GameEvent event) {
        switch (event.kind()) {
            case DIVER_SHOT -> holdStill(3);
            case SAUCER_SHOT, GUN_DESTROYED -> holdStill(6);
            case CLEARED -> winWave();
            case CANNON_LOST -> {
                wreckedAt[event.player() - 1] = steps();
                lose(1);
            }
            case INVADED -> lose(lives());
            default -> {}
        }
    }

    private void lose(int lives) {
        addLives(-lives);
        if (lives() == 0) {
            music.stop();
            endAfter(SECOND / 2);
        }
    }

    private void awardLives() {
        if (score() >= nextLife && lives() > 0) {
            nextLife *= 2;
            if (awardLife(0)) {
                effects().popUp("EXTRA LIFE", Battle.WIDTH / 2.0, Shield.TOP, Color.PINK);
            }
        }
    }

    private void replaceWrecks() {
        for (Cannon cannon : battle.cannons()) {
            if (cannon.isWrecked()
                    && steps() - wreckedAt[cannon.player - 1] >= PAUSE
                    && lives() > battle.standing().size()) {
                battle.replace(cannon);
            }
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        view.draw(canvas, steps());
    }

    private boolean isRush() {
        return context().mode().equals("bosses");
    }

    private void startBattle(List<Cannon> cannons) {
        Level level = isRush() ? Level.rush(level(), cannons.size()) : Level.wave(level(), cannons.size());
        battle = new Battle(level, cannons, random().nextLong());
        view = new BattleView(battle);
    }

    private void announceWave() {
        Plan plan = battle.level().plan();
        effects().banner(plan.name(), plan.hint(), plan.horizon(), Battle.OPENING);
        music.playMusic(Music.of(battle.level()));
    }

    private void winWave() {
        int delay = battle.level().plan().boss() == null ? SECOND / 2 : PAUSE;
        boolean last = isRush() ? level() == BOSSES : level() % Plan.ALL.size() == 0;
        int bonus = 10 * battle.accuracy() + (last ? LIFE_BONUS * lives() : 0);
        sharePoints(bonus);
        String detail = "ACCURACY " + battle.accuracy() + "%   BONUS " + bonus;
        int pause = last ? 2 * PAUSE : PAUSE;
        after(delay, () -> effects().banner(last ? "THE SKY IS CLEAR!" : "CLEAR!", detail, Color.LIME, pause));
        if (last) {
            music.stop();
            feedback.celebrate(delay + pause);
        }
        if (last && isRush()) {
            winAfter(delay);
        } else {
            after(delay, () -> play(last ? Jingles.VICTORY : Jingles.LEVEL_CLEAR));
            after(delay + pause, this::nextWave);
        }
    }

    private void nextWave() {
        levelUp();
        startBattle(battle.cannons().stream().map(Cannon::successor).toList());
        announceWave();
    }

    Battle battle() {
        return battle;
    }
}
