"""What the scripts of these tests share."""

import re

import warp as wp

lines = []


class Logger:
    debug = error = staticmethod(print)
    info = staticmethod(lines.append)

    def warning(self, message, category=None, stacklevel=1):
        print(message)


wp.set_logger(Logger())


def build(module, arch=90, use_ptx=True, **options):
    """Returns the binary's path, and what ShadowOpt said of it after the module's name."""
    module = getattr(module, "module", module)
    wp.set_module_options(options, module)
    lines.clear()
    [path] = wp.compile_aot_module(module, arch=arch, use_ptx=use_ptx)
    said = [line.split(": ", 2)[2] for line in lines if line.startswith("ShadowOpt: ")]
    assert len(said) <= 1, said
    return path, "".join(said)


def entry(path, kernel, direction="backward"):
    """One kernel's PTX, from its name to its closing brace."""
    pattern = rf"\.entry {kernel.key}_\w+_cuda_kernel_{direction}\(.*?^}}"
    [text] = re.findall(pattern, path.read_text(), re.DOTALL | re.MULTILINE)
    return text


def is_rewritten(path, kernel, direction="backward"):
    text = path.read_text()
    guests = text[text.find("shadowopt_begin") : text.find("shadowopt_end")]
    return entry(path, kernel, direction) in guests


def raises(kind, function, *arguments, **keywords):
    """Returns the message."""
    try:
        function(*arguments, **keywords)
    except kind as error:
        return str(error)
    raise AssertionError(f"no {kind.__name__}")
