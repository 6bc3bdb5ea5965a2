package arcade.web.compiler;

import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles to WebAssembly with TeaVM. Its plugins come from its own class path alone, and a game's classes are only read. */
final class WasmCompiler {
    private static final String OUTPUT = "code.wasm";

    private WasmCompiler() {}

    /**
     * Compiles what an entry class exports, with the classes of a game, if any.
     *
     * @throws Unsupported if the code uses something that a browser lacks
     */
    static byte[] compile(Class<?> entry, GameClasses game) throws Unsupported {
        ClassLoader own = WasmCompiler.class.getClassLoader();
        ResourceProvider resources = new ClasspathResourceProvider(own);
        ReferenceCache references = new ReferenceCache();
        ClassHolderSource classes =
                new ClasspathClassHolderSource(game.over(resources), references, new Substitutes(own));

        WasmGCTarget target = new WasmGCTarget();
        target.setObfuscated(true);
        target.setStrict(true);
        TeaVM compiler = new TeaVMBuilder(target)
                .setClassLoader(own)
                .setResourceProvider(resources)
                .setReferenceCache(references)
                .setClassSource(new PreOptimizingClassHolderSource(classes))
                .setObfuscated(true)
                .setStrict(true)
                .build();
        compiler.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        compiler.installPlugins();
        // After the plugins, which replace some methods themselves.
        compiler.add((type, context) -> Patches.apply(type));
        compiler.setEntryPoint(entry.getName());
        MemoryBuildTarget output = new MemoryBuildTarget();
        compiler.build(output, OUTPUT);
        if (!compiler.getProblemProvider().getSevereProblems().isEmpty()) {
            throw new Unsupported(new Problems(compiler.getDependencyInfo().getCallGraph(), game)
                    .describe(compiler.getProblemProvider().getSevereProblems()));
        }
        return output.getContent(OUTPUT);
    }
}
