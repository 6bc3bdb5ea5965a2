package arcade.core.host;

import arcade.core.base.Clock;
import arcade.core.base.Codes;
import arcade.core.base.Failure;
import arcade.core.settings.Players;
import arcade.core.settings.Settings;
import arcade.core.store.Profile;
import arcade.core.store.Profiles;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Who people at other machines are: their names, and the devices that lead to their profiles. Thread-safe. */
public final class Accounts {
    private static final int LINK_CODE_LENGTH = 8;
    public static final Duration LINK_TIME = Duration.ofMinutes(10);

    /** A link code is short, so one address may try only this many in a minute. */
    private static final int TRIES_A_MINUTE = 5;

    private record Try(String address, long nanos) {}

    private final Profiles profiles;
    private final Players players;
    private final Clock clock;
    private final List<Try> tries = new ArrayList<>();

    Accounts(Profiles profiles, Players players, Clock clock) {
        this.profiles = profiles;
        this.players = players;
        this.clock = clock;
    }

    /** Returns the profile that a device leads to. */
    public CompletableFuture<Optional<Profile>> find(String device) {
        return profiles.ofDevice(Codes.digest(device));
    }

    /** Returns the profile of a player at this machine or another, whatever the letter case of the name. */
    public CompletableFuture<Optional<Profile>> named(String name) {
        Optional<Profile> local =
                players.names().stream().filter(alike(name)).findAny().map(Profile::named);
        return local.isPresent() ? CompletableFuture.completedFuture(local) : profiles.named(alike(name));
    }

    /** Makes a profile for a device, or ends in a {@link Failure} if its name is taken. */
    public CompletableFuture<Profile> register(String device, String name) {
        Profile profile = Profile.named(Settings.playerName(name));
        return guest(name)
                .thenCompose(free -> profiles.add(profile, Codes.digest(device), alike(profile.name())))
                .thenApply(added -> requireFree(added, profile));
    }

    /** Returns a guest, who reserves no name and has progress of their own, or fails in the same way. */
    public CompletableFuture<Profile> guest(String name) {
        // It is longer than any name, and so no other profile's id.
        Profile guest = new Profile("guest:" + UUID.randomUUID(), Settings.playerName(name), true);
        boolean usedForStrangers = folded(guest.name()).matches("guest|player\\d");
        return named(guest.name()).thenApply(holder -> requireFree(holder.isEmpty() && !usedForStrangers, guest));
    }

    private static Profile requireFree(boolean free, Profile profile) {
        if (!free) {
            throw taken(profile.name());
        }
        return profile;
    }

    public static Failure taken(String name) {
        return new Failure("The name " + name + " is taken.");
    }

    /** Returns a test for the names that would be taken for this one. */
    public static Predicate<String> alike(String name) {
        String plain = folded(name);
        return other -> folded(other).equals(plain);
    }

    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace(" ", "");
    }

    /** Returns a code, in two groups, with which one more device can reach a profile. */
    public CompletableFuture<String> newLinkCode(Profile profile) {
        String code = Codes.random(LINK_CODE_LENGTH);
        return profiles.addLink(profile, Codes.digest(code), Instant.now().plus(LINK_TIME))
                .thenApply(
                        stored -> code.substring(0, LINK_CODE_LENGTH / 2) + "-" + code.substring(LINK_CODE_LENGTH / 2));
    }

    /** Has a device lead to the profile that gave a code, or ends in a {@link Failure}. */
    public CompletableFuture<Profile> link(String device, String code, String address) {
        if (!mayTry(address)) {
            return CompletableFuture.failedFuture(new Failure("Too many tries. Wait a minute."));
        }
        return profiles.link(Codes.digest(Codes.asMeant(code)), Codes.digest(device), Instant.now())
                .thenApply(linked -> linked.orElseThrow(() -> new Failure("That code is wrong, used or too old.")));
    }

    private synchronized boolean mayTry(String address) {
        long now = clock.nanos();
        tries.removeIf(old -> now - old.nanos() > TimeUnit.MINUTES.toNanos(1));
        return tries.stream().filter(each -> each.address().equals(address)).count() < TRIES_A_MINUTE
                && tries.add(new Try(address, now));
    }
}
