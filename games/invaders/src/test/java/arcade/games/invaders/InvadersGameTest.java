package arcade.games.invaders;

import static arcade.games.testing.GameChecks.MINUTE;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Sound;
import arcade.api.Standings;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.kit.World;
import arcade.kit.show.Jingles;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class InvadersGameTest {
    private final InvadersGame plugin = new InvadersGame();
    private final GameTester game = GameTester.of(plugin);
    private final InvadersGame run = Game.playing(plugin);

    @Test
    void theLastWreckBurnsBeforeTheGameEnds() {
        game.stepUntil(() -> run.lives() == 0, 5 * MINUTE).step(Game.SECOND);
        assertThat(game.isOver()).isFalse();
        game.stepUntil(game::isOver, MINUTE);

        assertThat(game.takeSounds())
                .extracting(Sound::path)
                .filteredOn(path -> path.equals(Sounds.WRECK) || path.equals(Jingles.GAME_OVER))
                .containsExactly(Sounds.WRECK, Sounds.WRECK, Sounds.WRECK, Jingles.GAME_OVER);
    }

    @Test
    void aLandingEndsTheGameWithLivesLeft() {
        cannon(1).setTags();
        game.stepUntil(() -> run.lives() < InvadersGame.LIVES, 5 * MINUTE);

        assertThat(run.lives()).isZero();
        assertThat(game.step(Game.SECOND).texts()).contains("THEY HAVE LANDED");
        game.stepUntil(game::isOver, MINUTE);
    }

    @Test
    void theCannonFiresOnTheMoveAndStopsAtTheEdge() {
        cannon(1).setTags();
        game.press(Button.LEFT).press(Button.A).step(3 * Game.SECOND);

        assertThat(cannon(1).x()).isZero();
        assertThat(game.takeSounds())
                .extracting(Sound::path)
                .filteredOn(Sounds.SHOT::equals)
                .hasSizeGreaterThan(2);
    }

    @Test
    void theSaucersHumStopsWhenItHasGone() {
        cannon(1).setTags();
        World world = run.battle().world();
        game.stepUntil(() -> world.count(Saucer.class) == 1, MINUTE);
        game.stepUntil(() -> world.count(Saucer.class) == 0, MINUTE);

        assertThat(game.takeSounds())
                .filteredOn(sound -> sound.path().equals(Sounds.HUM))
                .extracting(Sound::kind)
                .startsWith(Sound.Kind.LOOP)
                .endsWith(Sound.Kind.STOP);
    }

    @Test
    void allTenWavesCanBeCleared() {
        BotRun<InvadersGame> bot = BotRun.unseen(new InvadersGame(), InvadersBot::new, 1, "waves", 1);

        assertThat(bot.playUntil(now -> now.level() > Plan.ALL.size(), 15 * MINUTE)
                        .game()
                        .level())
                .isEqualTo(11);
    }

    @Test
    void theBossRushHasAnEndingWithEachPlayersPartOfTheScore() {
        BotRun<InvadersGame> bot = BotRun.unseen(new InvadersGame(), InvadersBot::new, 1, "bosses", 2);
        GameTester ended = bot.playUntil(now -> false, 15 * MINUTE).tester();

        assertThat(bot.game().level()).isEqualTo(InvadersGame.BOSSES);
        assertThat(bot.game().battle().isCleared()).isTrue();
        Standings standings = ended.standings().orElseThrow();
        assertThat(standings.score(1) + standings.score(2)).isEqualTo(ended.score());
    }

    @Test
    void oneOfTwoFightsOnWhileTheOtherIsReplacedUntilOneLifeIsLeft() {
        game.restart(1, "waves", 2).step();
        cannon(1).setTags();
        for (int life = InvadersGame.LIVES + 1; life > 1; life--) {
            game.stepUntil(() -> !cannon(2).isWrecked() && !cannon(2).isProtected(), MINUTE);
            World world = Game.playing(plugin).battle().world();
            world.add(new Bomb(Species.DRIFTER, 0, 10), cannon(2).centerX(), Cannon.TOP - 10);
            int before = world.steps();
            game.step(10);

            assertThat(Game.playing(plugin).lives()).isEqualTo(life - 1);
            assertThat(world.steps()).isEqualTo(before + 10);
        }
        game.step(2 * InvadersGame.PAUSE);
        assertThat(cannon(2).isWrecked()).isTrue();
        assertThat(game.isOver()).isFalse();
    }

    private Cannon cannon(int player) {
        return Game.playing(plugin).battle().cannons().get(player - 1);
    }
}
