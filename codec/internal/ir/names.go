package ir

import (
	"strconv"
	"strings"
	"sync"
)

// Names is a table of the words that the text has for the numbers of records.
type Names struct {
	prefix string // of every word
	list   string // words that count up from 0, or from N after "N="

	once    sync.Once
	words   []string
	numbers []uint64
	index   map[string]int
}

func (t *Names) load() {
	t.index = map[string]int{}
	var n uint64
	for i, word := range strings.Fields(t.list) {
		if number, rest, ok := strings.Cut(word, "="); ok {
			n, _ = strconv.ParseUint(number, 0, 64)
			word = rest
		}
		t.words, t.numbers = append(t.words, t.prefix+word), append(t.numbers, n)
		t.index[t.words[i]] = i
		n++
	}
}

// Words returns all the words, in the table's order. The caller must not change them.
func (t *Names) Words() []string {
	t.once.Do(t.load)
	return t.words
}

// Name returns the word for a number, or "".
func (t *Names) Name(n uint64) string {
	words := t.Words()
	if i := n - t.numbers[0]; i < uint64(len(words)) && t.numbers[i] == n {
		return words[i]
	}
	for i, number := range t.numbers {
		if number == n {
			return words[i]
		}
	}
	return ""
}

// Number returns the number for a word.
func (t *Names) Number(word string) (n uint64, ok bool) {
	t.once.Do(t.load)
	i, ok := t.index[word]
	if !ok {
		return 0, false
	}
	return t.numbers[i], true
}

// The words of types, globals and instructions. The text leaves out a
// linkage, visibility, storage class or calling convention of 0, and spells a
// convention that has no word as "cc" and its number.
var (
	SimpleTypes = Names{list: `2=void float double label 10=half 13=x86_fp80 fp128 ppc_fp128 metadata x86_mmx`}

	Linkages = Names{list: `external 2=appending internal 7=extern_weak common private
		12=available_externally 16=weak weak_odr linkonce linkonce_odr`}
	Visibilities     = Names{list: `default hidden protected`}
	DLLStorages      = Names{list: `1=dllimport dllexport`}
	ThreadModels     = Names{list: `2=localdynamic initialexec localexec`} // 1 is thread_local alone
	ComdatSelections = Names{list: `1=any exactmatch largest noduplicates samesize`}
	CallConvs        = Names{list: `ccc 8=fastcc coldcc ghccc 12=webkit_jscc anyregcc preserve_mostcc preserve_allcc
		64=x86_stdcallcc x86_fastcallcc arm_apcscc arm_aapcscc arm_aapcs_vfpcc msp430_intrcc x86_thiscallcc
		ptx_kernel ptx_device 75=spir_func spir_kernel intel_ocl_bicc x86_64_sysvcc x86_64_win64cc x86_vectorcallcc`}

	FloatPredicates = Names{list: `false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true`}
	IntPredicates   = Names{list: `32=eq ne ugt uge ult ule sgt sge slt sle`}
	Orderings       = Names{list: `1=unordered monotonic acquire release acq_rel seq_cst`}
	AtomicOps       = Names{list: `xchg add sub and nand or xor max min umax umin`}
)

// Predicates returns the table for the Predicate of ICmp, FCmp or AtomicRMW.
func Predicates(op Op) *Names {
	switch op {
	case ICmp:
		return &IntPredicates
	case FCmp:
		return &FloatPredicates
	}
	return &AtomicOps
}

// FixedMetadataKinds are the kinds of attachment that every module starts with.
var FixedMetadataKinds = Names{list: `dbg tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias
	nontemporal llvm.mem.parallel_loop_access nonnull dereferenceable dereferenceable_or_null`}
