package arcade.core.cli;

import arcade.core.base.Failure;
import arcade.core.base.Printable;
import arcade.core.catalog.JarArchive;
import arcade.core.host.Host;
import arcade.core.process.Trust;
import arcade.runtime.plugin.JarInspector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Lets a JAR run with all your rights: its displays can open, and its games are not confined.")
final class TrustCommand implements Callable<Integer> {
    @Parameters(paramLabel = "JAR", description = "The JAR's path, as `arcade list` shows it.")
    String path = "";

    @Option(names = "--revoke", description = "Ends the trust in it, and in what was at that path before.")
    boolean revoke;

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException {
        try (Host host = common.host()) {
            Trust trust = host.launcher().trust();
            System.out.println(Printable.line(path + (revoke ? revoke(trust) : grant(trust))));
        }
        return 0;
    }

    private String grant(Trust trust) throws IOException {
        Path jar = Common.existingJar(path);
        Optional<String> unfit = JarInspector.whyNoPlugin(jar);
        if (unfit.isPresent()) {
            throw new Failure(path + " cannot be used: " + unfit.get());
        }
        String digest = JarArchive.digestOf(jar);
        trust.grant(digest, Trust.Level.FULL, jar);
        return " is trusted, and runs with all your rights, for as long as its SHA-256 is " + digest;
    }

    private String revoke(Trust trust) throws IOException {
        Path jar = Path.of(path);
        String digest = Files.isRegularFile(jar) ? JarArchive.digestOf(jar) : "";
        boolean revoked = trust.revoke(digest, jar);
        if (!revoked) {
            Common.existingJar(path);
        }
        if (trust.cameWithArcade(digest)) {
            return " came with Arcade: its displays still open, and its games are confined where they can be";
        }
        return revoked ? " is no longer trusted" : " was not trusted";
    }
}
