package arcade.core.session;

import arcade.core.host.Accounts;
import arcade.core.host.Room;
import arcade.core.settings.Settings;
import arcade.core.store.Profile;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * How one visitor comes by a profile.
 *
 * @param device what they have proved, which is empty for a guest
 * @param address where they connect from
 * @param invitedTo the room that they come to as a guest, if a new name is not to make a profile
 * @param done takes their profile. The session is then replaced by one for it
 */
public record SignIn(
        Accounts accounts, String device, String address, Optional<Room> invitedTo, Consumer<Profile> done) {
    /** Returns the profile that they have already, or else one of the name that they have asked for, if any. */
    CompletableFuture<Optional<Profile>> recognize(String name) {
        return accounts.find(device)
                .thenApply(known -> known.filter(
                        profile -> name.isBlank() || Accounts.alike(name).test(profile.name())))
                .thenCompose(known ->
                        known.isPresent() || name.isBlank() ? CompletableFuture.completedFuture(known) : take(name));
    }

    CompletableFuture<Optional<Profile>> take(String name) {
        if (invitedTo.filter(room -> room.hasName(Settings.playerName(name))).isPresent()) {
            return CompletableFuture.failedFuture(Accounts.taken(Settings.playerName(name)));
        }
        return (invitedTo.isEmpty() && canLink() ? accounts.register(device, name) : accounts.guest(name))
                .thenApply(Optional::of);
    }

    boolean canLink() {
        return !device.isEmpty();
    }

    CompletableFuture<Optional<Profile>> link(String code) {
        return accounts.link(device, code, address).thenApply(Optional::of);
    }

    /** Returns what tells them from others, as far as that is possible. */
    String key() {
        return canLink() ? device : address;
    }
}
