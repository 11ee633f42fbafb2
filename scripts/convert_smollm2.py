"""Convert a SmolLM2 checkpoint to GGUF: convert_smollm2.py FOLDER OUT.gguf

conda-forge's llama.cpp comes without a converter, and the upstream one needs PyTorch.
This one knows only what SmolLM2 uses: plain Llama layers in one bfloat16 file, and its tokenizer.
"""

import json
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import safetensors
from numpy.typing import NDArray

Json = dict[str, Any]
Weights = NDArray[np.float32]

ARCHITECTURE = gguf.MODEL_ARCH.LLAMA
# On conda-forge's CPU build, Q8_0 generates faster than F32, F16 and Q4_0.
QUANTISATION = gguf.GGMLQuantizationType.Q8_0


def read_json(path: Path) -> Json:
    document: Json = json.loads(path.read_bytes())
    return document


def add_dimensions(writer: gguf.GGUFWriter, config: Json) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {t["content"] for t in tokenizer["added_tokens"] if t["special"]}
    control, normal = gguf.TokenType.CONTROL, gguf.TokenType.NORMAL
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([control if t in special else normal for t in tokens])
    # The chat template opens the first turn itself.
    writer.add_add_bos_token(False)
    # This adds the merges, the special tokens' ids and the chat template.
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def widen_bfloat16(name: str, tensor: Json) -> Weights:
    """NumPy has no bfloat16, which is the upper half of a float32."""
    if tensor["dtype"] != "BF16":
        raise ValueError(f"{name} is {tensor['dtype']}, and only BF16 is supported")
    halves = np.frombuffer(tensor["data"], dtype="<u2").reshape(tensor["shape"])
    return (halves.astype(np.uint32) << 16).view(np.float32)


def interleave_rotary_pairs(weights: Weights, heads: int) -> Weights:
    """Transformers pairs a head's row i with row i + half; llama.cpp pairs neighbours."""
    by_half = weights.reshape(heads, 2, -1, weights.shape[1])
    return by_half.transpose(0, 2, 1, 3).reshape(weights.shape)


def add_tensors(writer: gguf.GGUFWriter, folder: Path, config: Json) -> None:
    names = gguf.get_tensor_name_map(ARCHITECTURE, config["num_hidden_layers"])
    checkpoint = (folder / "model.safetensors").read_bytes()
    tensors = dict(safetensors.deserialize(checkpoint))  # type: ignore[no-untyped-call]
    for source, tensor in sorted(tensors.items()):
        name = names.get_name(source, try_suffixes=[".weight"])
        if name is None:
            raise ValueError(f"{source} is not a weight of a plain Llama model")
        weights = widen_bfloat16(source, tensor)
        if name.endswith("attn_q.weight"):
            weights = interleave_rotary_pairs(weights, config["num_attention_heads"])
        if name.endswith("attn_k.weight"):
            weights = interleave_rotary_pairs(weights, config["num_key_value_heads"])
        # llama.cpp wants the norms, which are the only vectors, in float32.
        kind = QUANTISATION if weights.ndim > 1 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)


def convert(folder: Path, out: Path) -> None:
    config = read_json(folder / "config.json")
    if config["model_type"] != "llama" or config.get("rope_scaling"):
        raise ValueError("only Llama models without rope scaling are supported")
    writer = gguf.GGUFWriter(out, gguf.MODEL_ARCH_NAMES[ARCHITECTURE])
    add_dimensions(writer, config)
    add_tokenizer(writer, folder)
    add_tensors(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        convert(Path(sys.argv[1]), Path(sys.argv[2]))
    except (OSError, ValueError, safetensors.SafetensorError) as error:
        sys.exit(f"cannot convert {sys.argv[1]}: {error}")
