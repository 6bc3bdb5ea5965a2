package arcade.e2e;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** OpenSSH's client with an Ed25519 key of its own, and none of this machine's configuration. */
final class OpenSsh {
    private final Path key;
    private final Path knownHosts;

    OpenSsh(Path folder) {
        Tool.require("ssh");
        key = folder.resolve("id_ed25519");
        knownHosts = folder.resolve("known_hosts");
        Tool.output(new ProcessBuilder("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key.toString()));
    }

    /** Returns the command up to and with its destination. A host key that has changed is refused. */
    List<String> command(URI address, boolean withKey, String... options) {
        List<String> words = new ArrayList<>(
                List.of("ssh", "-F", "/dev/null", "-p", String.valueOf(address.getPort()), "-i", key.toString()));
        for (String option : List.of(
                "UserKnownHostsFile=" + knownHosts,
                "HostKeyAlias=arcade",
                "StrictHostKeyChecking=accept-new",
                "IdentitiesOnly=yes",
                "IdentityAgent=none",
                "PubkeyAuthentication=" + withKey)) {
            words.addAll(List.of("-o", option));
        }
        words.addAll(List.of(options));
        words.add(address.getUserInfo() + "@" + address.getHost());
        return words;
    }

    /** Connects from a terminal. Its shell prints EXIT and the status afterwards. */
    Tmux connect(Tmux terminal, URI address, boolean withKey, String... options) {
        return terminal.enter("clear; " + String.join(" ", command(address, withKey, options)) + "; echo EXIT $?");
    }
}
