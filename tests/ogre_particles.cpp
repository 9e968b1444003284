// Plays systems in OGRE, with nothing drawn: ogre_particles FILE.particle COPIES FRAMES NAME...
// Prints a line for each live particle: the place of its system among the names, then x, y and z.
#include <OgreControllerManager.h>
#include <OgreDefaultHardwareBufferManager.h>
#include <OgreLogManager.h>
#include <OgreMaterialManager.h>
#include <OgreParticle.h>
#include <OgreParticleSystem.h>
#include <OgreParticleSystemManager.h>
#include <OgreRoot.h>
#include <OgreSceneManager.h>

#include <cstdio>

using namespace Ogre;

int main(int argc, char **argv) {
    if (argc < 5) return 2;
    (new LogManager)->createLog("", true, false, true); // no console output and no file
    Root *root = new Root("", "", "");
    root->loadPlugin(PLUGINS "Plugin_ParticleFX");
    new DefaultHardwareBufferManager;
    new ControllerManager;
    MaterialManager::getSingleton().initialise();
    ParticleSystemManager::getSingleton()._initialise();
    // With no technique, a material loads without a render system.
    MaterialManager::getSingleton().create("none", RGN_DEFAULT)->removeAllTechniques();
    // This hint would ask the render system too, so it becomes one that does not.
    String text = StringUtil::replaceAll(Root::openFileStream(argv[1])->getAsString(), "point_rendering", "cull_each");
    DataStreamPtr script = std::make_shared<MemoryDataStream>(text.data(), text.size());
    ParticleSystemManager::getSingleton().parseScript(script, RGN_DEFAULT);

    SceneManager *scene = root->createSceneManager();
    for (int name = 4; name < argc; name++)
        for (int copy = 0; copy < atoi(argv[2]); copy++) {
            ParticleSystem *system =
                scene->createParticleSystem(argv[name] + std::to_string(copy), argv[name]);
            system->setMaterialName("none");
            scene->getRootSceneNode()->attachObject(system);
            for (int frame = 0; frame < atoi(argv[3]); frame++) system->_update(1.0f / 60);
            for (size_t i = 0; i < system->getNumParticles(); i++) {
                const Particle *particle = system->getParticle(i);
                Vector3 at = particle->mPosition;
                if (particle->mParticleType == Particle::Visual)
                    printf("%d %g %g %g\n", name - 4, at.x, at.y, at.z);
            }
        }
}
