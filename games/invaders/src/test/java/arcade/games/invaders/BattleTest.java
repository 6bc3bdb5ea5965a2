package arcade.games.invaders;

import static arcade.kit.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Text;
import arcade.kit.Actor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BattleTest {
    private final Streak streak = new Streak();
    private final List<GameEvent> events = new ArrayList<>();
    private Battle battle = battle(1, 1);

    @Test
    void theFormationSpeedsUpAsItThins() {
        begin(1);
        int full = stridesIn(2 * SECOND);
        thinTo(15);
        int thinned = stridesIn(2 * SECOND);
        thinTo(1);

        assertThat(full).isPositive().isLessThan(thinned);
        assertThat(stridesIn(2 * SECOND)).isGreaterThan(2 * thinned);
    }

    @Test
    void everyFormationTurnsAtTheEdgesAndStaysOnTheTerminalsCells() {
        for (int wave = 1; wave <= 12; wave++) {
            begin(wave);
            if (battle.boss().isPresent()) {
                continue;
            }
            int bottom = battle.formation().bottom();
            while (battle.formation().bottom() < bottom + 2 * Formation.DROP) {
                stepUnhurt(10);
                assertThat(cannon().isWrecked()).isFalse();
                assertThat(battle.formation().aliens())
                        .filteredOn(Alien::isMarching)
                        .allMatch(alien -> alien.x() % Text.CELL_WIDTH == 0 && alien.y() % Text.CELL_HEIGHT == 0)
                        .allMatch(alien -> alien.x() >= 0 && alien.x() + Alien.WIDTH <= Battle.WIDTH);
            }
            assertThat(battle.formation().heading()).isEqualTo(1);
        }
    }

    @Test
    void laterWavesStartLowerAndMarchAndBombFaster() {
        Level first = Level.wave(1, 1);
        Level later = Level.wave(7, 1);

        assertThat(later.top()).isGreaterThan(first.top());
        assertThat(later.strideSteps(30)).isLessThan(first.strideSteps(30));
        assertThat(later.bombSteps()).isLessThan(first.bombSteps());
        assertThat(later.bombSpeed(Species.SEER)).isGreaterThan(first.bombSpeed(Species.SEER));
    }

    @Test
    void eachSpeciesHasItsOwnWorth() {
        battle = battle(3, 1);
        for (Species species : List.of(Species.DRIFTER, Species.MOTH, Species.SEER)) {
            shoot(first(species));
        }

        assertThat(told(GameEvent.Kind.ALIEN_SHOT))
                .extracting(GameEvent::points)
                .containsExactly(10, 20, 30);
    }

    @Test
    void onlySeersAimTheirBombs() {
        begin(3);
        Set<Bomb> bombs = new HashSet<>();
        battle.formation().aliens().stream()
                .filter(alien -> alien.x() < 200 && alien.species != Species.SEER)
                .toList()
                .forEach(battle.formation()::kill);
        for (int i = 0; i < 100; i++) {
            stepUnhurt(10);
            bombs.addAll(battle.world().all(Bomb.class));
        }

        assertThat(bombs)
                .filteredOn(bomb -> bomb.dx != 0)
                .extracting(bomb -> bomb.species)
                .containsOnly(Species.SEER);
        assertThat(bombs).anyMatch(bomb -> bomb.species != Species.SEER);
    }

    @Test
    void fiveHitsInARowDoubleTheScoreUntilAMiss() {
        for (int i = 0; i < 6; i++) {
            shoot(first(Species.DRIFTER));
        }
        battle.world().add(new Shot(cannon(), null), 0, 0);
        step(1);
        shoot(first(Species.DRIFTER));

        assertThat(told(GameEvent.Kind.ALIEN_SHOT))
                .extracting(GameEvent::points)
                .containsExactly(10, 10, 10, 10, 10, 20, 10);
        assertThat(told(GameEvent.Kind.STREAK_BROKE)).hasSize(1);
    }

    @Test
    void aLanceTakesAWholeColumnAndItsMissIsFree() {
        battle.world().add(new Shot(cannon(), Power.LANCE), Battle.WIDTH / 2.0 - 4, 240);
        step(SECOND / 2);

        assertThat(told(GameEvent.Kind.ALIEN_SHOT)).hasSize(4);
        assertThat(battle.world().count(Shot.class)).isZero();
        assertThat(streak.progress()).isEqualTo(4);
    }

    @Test
    void theCannonHasOneShotInTheAirOrThreeWithRapidFire() {
        begin(1);
        cannon().place(0, Cannon.TOP);
        assertThat(mostShotsInTheAir()).isEqualTo(1);

        cannon().arm(Power.RAPID);
        assertThat(mostShotsInTheAir()).isEqualTo(3);

        stepUnhurt(Cannon.POWER_STEPS);
        assertThat(cannon().power()).isNull();
    }

    @Test
    void aPressJustBeforeTheReloadIsNotLost() {
        begin(1);
        cannon().place(0, Cannon.TOP);
        battle.step(List.of(new Battle.Order(0, true)));
        step(28);
        assertThat(battle.step(List.of(new Battle.Order(0, true))))
                .noneMatch(item -> item.kind() == GameEvent.Kind.FIRED);
        step(SECOND);

        assertThat(told(GameEvent.Kind.FIRED)).hasSize(1);
    }

    @Test
    void bombsEatThroughAShieldAndThenPass() {
        Shield shield = battle.shields().get(0);
        for (int i = 0; i < 4; i++) {
            battle.world().add(new Bomb(Species.DRIFTER, 0, 20), shield.x() + 3 * Shield.BLOCK, Shield.TOP - 20);
            step(6);
        }

        assertThat(told(GameEvent.Kind.SHIELD_CHIPPED)).hasSize(3);
        assertThat(told(GameEvent.Kind.BOMB_LANDED)).hasSize(1);
        assertThat(shield.strength(4, 1)).as("next to the hole").isEqualTo(1);
        assertThat(shield.strength(5, 1)).isEqualTo(Shield.WHOLE);
    }

    @Test
    void aShotChipsAShieldFromBelowAndARepairRestoresIt() {
        Shield shield = battle.shields().get(0);
        battle.world().add(new Shot(cannon(), null), shield.x(), Cannon.TOP);
        step(6);
        assertThat(shield.strength(0, 3)).isZero();
        assertThat(shield.missing()).isEqualTo(1);

        battle.world().add(new Capsule(Power.REPAIR), cannon().x(), Cannon.TOP);
        step(1);
        assertThat(shield.missing()).isZero();
    }

    @Test
    void aFormationThatLandsHasMarchedThroughTheShields() {
        begin(1);
        battle.world().deactivate(Bomb.class);
        step(600 * SECOND);

        assertThat(told(GameEvent.Kind.INVADED)).hasSize(1);
        assertThat(battle.shields()).allMatch(shield -> shield.missing() >= 18);
    }

    @Test
    void theSaucerPaysAndDropsACapsule() {
        begin(1);
        stepUnhurt(10 * SECOND);
        shoot(battle.world().first(Saucer.class).orElseThrow());

        assertThat(told(GameEvent.Kind.SAUCER_SHOT))
                .extracting(GameEvent::points)
                .containsExactly(Saucer.POINTS);
        assertThat(battle.world().count(Capsule.class)).isEqualTo(1);
    }

    @Test
    void noSaucerComesForTheLastFewAliens() {
        begin(1);
        thinTo(Saucer.Patrol.FEWEST_ALIENS - 1);
        stepUnhurt(10 * SECOND);

        assertThat(cannon().isWrecked()).isFalse();
        assertThat(battle.world().count(Saucer.class)).isZero();
    }

    @Test
    void aDiverIsWorthTripleAndReturnsToItsPlace() {
        begin(2);
        battle.world().deactivate(Bomb.class);
        battle.shields().forEach(Actor::remove);
        Alien moth = first(Species.MOTH);
        moth.dive();
        stepUnhurt(Alien.WARNING_STEPS + SECOND);
        assertThat(moth.y()).isGreaterThan(moth.homeY());
        assertThat(moth.points()).isEqualTo(60);

        stepUnhurt(3 * SECOND);
        assertThat(moth.isMarching()).isTrue();
        assertThat(moth.x()).isEqualTo(moth.homeX());
    }

    @Test
    void mothsDiveFromTheSecondWaveOn() {
        begin(1);
        stepUnhurt(15 * SECOND);
        assertThat(told(GameEvent.Kind.DIVE_BEGAN)).isEmpty();

        begin(2);
        stepUnhurt(15 * SECOND);
        assertThat(told(GameEvent.Kind.DIVE_BEGAN))
                .extracting(GameEvent::species)
                .containsOnly(Species.MOTH);
    }

    @Test
    void aNewCannonIsSafeForAMoment() {
        bombTheCannon();
        assertThat(cannon().isWrecked()).isTrue();

        battle.replace(cannon());
        bombTheCannon();
        assertThat(cannon().isWrecked()).isFalse();

        step(Cannon.GRACE_STEPS);
        bombTheCannon();
        assertThat(told(GameEvent.Kind.CANNON_LOST)).hasSize(2);
    }

    @Test
    void someoneWhoStandsStillLivesForTheFirstTenSeconds() {
        for (int seed = 1; seed <= 40; seed++) {
            battle = battle(1, seed);
            step(10 * SECOND);

            assertThat(cannon().isWrecked()).as("with seed %d", seed).isFalse();
        }
        assertThat(told(GameEvent.Kind.BOMB_LANDED)).isNotEmpty();
    }

    @Test
    void aBossHoldsItsFireForFiveSeconds() {
        battle = battle(10, 1);
        step(5 * SECOND - 1);
        assertThat(events)
                .extracting(GameEvent::kind)
                .doesNotContain(GameEvent.Kind.BOMB_DROPPED, GameEvent.Kind.BEAM_AIMED);

        step(5 * SECOND);
        assertThat(told(GameEvent.Kind.BOMB_DROPPED)).isNotEmpty();
    }

    @Test
    void eachOfTheFirstTenWavesBringsANewSpeciesOrBoss() {
        Set<String> met = new HashSet<>();
        for (int wave = 1; wave <= 10; wave++) {
            battle = battle(wave, 1);
            int before = met.size();
            battle.formation().aliens().forEach(alien -> met.add(alien.species.name()));
            battle.boss().ifPresent(boss -> met.add(boss.model.name()));

            assertThat(met).as("wave %d", wave).hasSize(before + 1);
        }
    }

    @Test
    void aCrabTakesTwoShots() {
        battle = battle(4, 1);
        Alien crab = first(Species.CRAB);
        shoot(crab);
        assertThat(crab.isAlive()).isTrue();
        shoot(crab);
        assertThat(crab.isAlive()).isFalse();
    }

    @Test
    void aPodBurstsIntoBombsToEitherSide() {
        battle = battle(6, 1);
        shoot(first(Species.POD));

        assertThat(battle.world().all(Bomb.class))
                .extracting(bomb -> Math.signum(bomb.dx))
                .containsExactly(-1.0, 1.0);
    }

    @Test
    void aGhostCanBeShotOnlyWhileItShows() {
        begin(7);
        Alien ghost = first(Species.GHOST);
        for (boolean faded : List.of(true, false)) {
            while (ghost.isFaded() == faded) {
                stepUnhurt(1);
            }
            while (ghost.isFaded() != faded) {
                stepUnhurt(1);
            }
            shoot(ghost);
            assertThat(ghost.isAlive()).isEqualTo(faded);
        }
    }

    @Test
    void theFallenComeBackOnlyWhileAMenderLives() {
        begin(8);
        shoot(first(Species.DRIFTER));
        stepUnhurt(Formation.MEND_STEPS);
        assertThat(told(GameEvent.Kind.MENDED)).extracting(GameEvent::species).containsExactly(Species.DRIFTER);

        for (Species species : List.of(Species.MENDER, Species.MENDER, Species.DRIFTER)) {
            battle.formation().kill(first(species));
        }
        stepUnhurt(2 * Formation.MEND_STEPS);
        assertThat(told(GameEvent.Kind.MENDED)).hasSize(1);
    }

    @Test
    void aBeamHurtsOnlyAfterItsWarning() {
        Beam.aim(battle.world(), cannon().centerX(), 100, events::add);
        step(Beam.WARNING_STEPS - 1);
        assertThat(cannon().isWrecked()).isFalse();
        step(1);
        assertThat(cannon().isWrecked()).isTrue();
    }

    @Test
    void aBossesEyeCanBeHurtOnlyWhenBothGunsAreGone() {
        battle = battle(5, 1);
        Boss boss = battle.boss().orElseThrow();
        int hits = battle.level().gunHits();
        shoot(boss, Boss.Part.EYE, 1);
        assertThat(boss.hitsLeft()).isEqualTo(boss.hitsInAll());

        shoot(boss, Boss.Part.LEFT_GUN, hits);
        shoot(boss, Boss.Part.RIGHT_GUN, hits);
        assertThat(battle.world().count(Capsule.class)).isEqualTo(2);
        shoot(boss, Boss.Part.EYE, 2 * hits);
        assertThat(events)
                .extracting(GameEvent::kind)
                .containsSubsequence(GameEvent.Kind.BOSS_DESTROYED, GameEvent.Kind.CLEARED);
    }

    @Test
    void aBossThatIsLeftAloneLands() {
        battle = battle(5, 1);
        stepUnhurt(240 * SECOND);

        assertThat(told(GameEvent.Kind.INVADED)).hasSize(1);
    }

    private void shoot(Boss boss, Boss.Part part, int times) {
        for (int i = 0; i < times; i++) {
            battle.world().add(new Shot(cannon(), null), boss.centerOf(part), boss.y() + Boss.HEIGHT);
            step(1);
        }
    }

    private Battle battle(int wave, long seed) {
        return new Battle(Level.wave(wave, 1), List.of(new Cannon(1, streak, Battle.WIDTH / 2.0)), seed);
    }

    private Cannon cannon() {
        return battle.cannons().get(0);
    }

    private void begin(int wave) {
        battle = battle(wave, 1);
        step(Battle.OPENING + 1);
    }

    private void step(int steps) {
        for (int i = 0; i < steps; i++) {
            events.addAll(battle.step(List.of(new Battle.Order(0, false))));
        }
    }

    private void stepUnhurt(int steps) {
        for (int i = 0; i < steps; i++) {
            cannon().setTags();
            battle.world().removeAll(Beam.class);
            step(1);
        }
    }

    private int stridesIn(int steps) {
        int before = battle.formation().strides();
        stepUnhurt(steps);
        return battle.formation().strides() - before;
    }

    private int mostShotsInTheAir() {
        int most = 0;
        for (int i = 0; i < SECOND; i++) {
            battle.step(List.of(new Battle.Order(0, true)));
            most = Math.max(most, battle.world().count(Shot.class));
        }
        return most;
    }

    private void thinTo(int count) {
        List<Alien> aliens = List.copyOf(battle.formation().aliens());
        aliens.subList(count, aliens.size()).forEach(battle.formation()::kill);
    }

    private Alien first(Species species) {
        return battle.formation().aliens().stream()
                .filter(alien -> alien.species == species)
                .findFirst()
                .orElseThrow();
    }

    private void shoot(Actor target) {
        battle.world().add(new Shot(cannon(), null), target.centerX(), target.y() + 4);
        step(1);
    }

    private void bombTheCannon() {
        battle.world().add(new Bomb(Species.DRIFTER, 0, 10), cannon().centerX(), Cannon.TOP - 20);
        step(4);
    }

    private List<GameEvent> told(GameEvent.Kind kind) {
        return events.stream().filter(item -> item.kind() == kind).toList();
    }
}
