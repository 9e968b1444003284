// Plays a system in OGRE, with nothing drawn: ogre_particles FILE.particle NAME COPIES FRAMES
// Prints x, y and z of each live particle.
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
    if (argc != 5) return 2;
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
    String text =
        StringUtil::replaceAll(Root::openFileStream(argv[1])->getAsString(), "point_rendering", "cull_each");
    DataStreamPtr script = std::make_shared<MemoryDataStream>(text.data(), text.size());
    ParticleSystemManager::getSingleton().parseScript(script, RGN_DEFAULT);

    SceneManager *scene = root->createSceneManager();
    for (int copy = 0; copy < std::stoi(argv[3]); copy++) {
        ParticleSystem *system = scene->createParticleSystem(std::to_string(copy), argv[2]);
        system->setMaterialName("none");
        scene->getRootSceneNode()->attachObject(system);
        for (int frame = 0; frame < std::stoi(argv[4]); frame++) system->_update(1.0f / 60);
        for (size_t i = 0; i < system->getNumParticles(); i++) {
            Vector3 at = system->getParticle(i)->mPosition;
            printf("%g %g %g\n", at.x, at.y, at.z);
        }
    }
}
